// SPECK 64/128, one round in each cycle. The round keys are made on the fly.
// Raise start for one cycle. When done is high, the ciphertext is ready.
module speck64_128 (
    input  logic         clk,
    input  logic         rst,
    input  logic         start,
    input  logic [127:0] key,
    input  logic [63:0]  plaintext,
    output logic [63:0]  ciphertext,
    output logic         done
);
  localparam int ROUNDS = 27;

  logic [31:0] x, y;        // The two halves of the block.
  logic [31:0] k;           // The round key.
  logic [31:0] l0, l1, l2;  // The rest of the key schedule.
  logic [4:0]  round;
  logic        busy;

  // One round.
  logic [31:0] x_rot, y_rot, sum, x_next, y_next;
  assign x_rot  = {x[7:0], x[31:8]};
  assign y_rot  = {y[28:0], y[31:29]};
  assign sum    = x_rot + y;
  assign x_next = sum ^ k;
  assign y_next = y_rot ^ x_next;

  // The key schedule is the same round, with the round's number as its key.
  logic [31:0] l_rot, k_rot, l_next, k_next;
  assign l_rot  = {l0[7:0], l0[31:8]};
  assign k_rot  = {k[28:0], k[31:29]};
  assign l_next = (l_rot + k) ^ {27'b0, round};
  assign k_next = k_rot ^ l_next;

  always_ff @(posedge clk) begin
    if (rst) begin
      busy <= 1'b0;
      done <= 1'b0;
    end else if (busy) begin
      {x, y} <= {x_next, y_next};
      {l2, l1, l0, k} <= {l_next, l2, l1, k_next};
      round <= round + 5'd1;
      if (round == 5'(ROUNDS - 1)) begin
        busy <= 1'b0;
        done <= 1'b1;
      end
    end else if (start) begin
      {x, y} <= plaintext;
      {l2, l1, l0, k} <= key;
      round <= 5'd0;
      busy <= 1'b1;
      done <= 1'b0;
    end
  end

  assign ciphertext = {x, y};
endmodule
