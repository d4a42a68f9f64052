// PRESENT-128 in plain Verilog, one round in each cycle.
// Raise start for one cycle. When done is high, the ciphertext is ready.
module present128 (
    input  wire         clk,
    input  wire         rst_n,
    input  wire         start,
    input  wire [127:0] key,
    input  wire [63:0]  plaintext,
    output wire [63:0]  ciphertext,
    output reg          done
);
  reg [63:0]  state;
  reg [127:0] key_state;
  reg [4:0]   round;  // Counts from 1 to 31, as in the paper.
  reg         busy;

  wire [63:0]  round_key = key_state[127:64];
  wire [63:0]  state_next;
  wire [127:0] key_next;

  present_round u_round (
      .state     (state),
      .round_key (round_key),
      .state_next(state_next)
  );

  present_key_step u_key_step (
      .key_state(key_state),
      .round    (round),
      .key_next (key_next)
  );

  always @(posedge clk or negedge rst_n) begin
    if (!rst_n) begin
      busy <= 1'b0;
      done <= 1'b0;
    end else if (busy) begin
      busy <= round != 5'd31;
      done <= round == 5'd31;
    end else if (start) begin
      busy <= 1'b1;
      done <= 1'b0;
    end
  end

  // These need no reset, because start loads them all.
  always @(posedge clk) begin
    if (busy) begin
      state     <= state_next;
      key_state <= key_next;
      round     <= round + 5'd1;
    end else if (start) begin
      state     <= plaintext;
      key_state <= key;
      round     <= 5'd1;
    end
  end

  // The last round key is added on the way out.
  assign ciphertext = state ^ round_key;
endmodule
