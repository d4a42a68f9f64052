// Numbers the rounds of a cipher that does one in each cycle inside an axis_shell.
module axis_round_counter #(
  parameter  int First = 0,
  parameter  int Last  = 31,
  localparam int Bits  = $clog2(Last + 1)
) (
  input  logic            clk_i,
  input  logic            running_i,
  input  logic            advance_i,
  output logic [Bits-1:0] round_o,
  output logic            ending_o    // the next round is the last
);

  logic [Bits-1:0] round_q;

  assign round_o  = round_q;
  assign ending_o = round_q == Bits'(Last - 1);

  always_ff @(posedge clk_i) begin
    if (advance_i) round_q <= running_i ? round_q + 1'b1 : Bits'(First);
  end

endmodule
