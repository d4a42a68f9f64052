// Counts steps from 0 to Steps - 1, and then starts again.
module shell_counter #(
  parameter int Steps = 4,
  parameter int Bits  = Steps > 1 ? $clog2(Steps) : 1
) (
  input  logic            clk_i,
  input  logic            rst_i,
  input  logic            step_i,
  output logic [Bits-1:0] count_o,
  output logic            wraps_o   // this step is the last
);

  logic [Bits-1:0] count_q;

  assign count_o = Steps > 1 ? count_q : '0;
  assign wraps_o = step_i && count_o == Bits'(Steps - 1);

  always_ff @(posedge clk_i) begin
    if (rst_i || wraps_o) count_q <= '0;
    else if (step_i) count_q <= count_q + 1'b1;
  end

endmodule
