// SIMON 64/128, one round in each cycle. The round keys are made on the fly.
// Raise start for one cycle. When done is high, the ciphertext is ready.
module simon64_128 (
    input  logic         clk,
    input  logic         rst,
    input  logic         start,
    input  logic [127:0] key,
    input  logic [63:0]  plaintext,
    output logic [63:0]  ciphertext,
    output logic         done
);
  localparam int ROUNDS = 44;
  // The sequence z3, with its first bit on the left.
  localparam logic [61:0] Z =
      62'b11011011101011000110010111100000010010001010011100110100001111;

  logic [31:0] x, y;            // The two halves of the block.
  logic [31:0] k0, k1, k2, k3;  // The next four round keys; k0 is in use.
  logic [5:0]  round;
  logic        busy;

  // One round.
  logic [31:0] rot_a, rot_b, rot_c, f, x_next;
  assign rot_a  = {x[30:0], x[31]};
  assign rot_b  = {x[23:0], x[31:24]};
  assign rot_c  = {x[29:0], x[31:30]};
  assign f      = (rot_a & rot_b) ^ rot_c;
  assign x_next = y ^ f ^ k0;

  // One step of the key schedule.
  logic [31:0] mixed, spread, k_next;
  assign mixed  = {k3[2:0], k3[31:3]} ^ k1;
  assign spread = mixed ^ {mixed[0], mixed[31:1]};
  assign k_next = ~k0 ^ spread ^ {31'b0, Z[61-round]} ^ 32'd3;

  always_ff @(posedge clk) begin
    if (rst) begin
      busy <= 1'b0;
      done <= 1'b0;
    end else if (busy) begin
      x <= x_next;
      y <= x;
      {k3, k2, k1, k0} <= {k_next, k3, k2, k1};
      round <= round + 6'd1;
      if (round == 6'(ROUNDS - 1)) begin
        busy <= 1'b0;
        done <= 1'b1;
      end
    end else if (start) begin
      {x, y} <= plaintext;
      {k3, k2, k1, k0} <= key;
      round <= 6'd0;
      busy <= 1'b1;
      done <= 1'b0;
    end
  end

  assign ciphertext = {x, y};
endmodule
