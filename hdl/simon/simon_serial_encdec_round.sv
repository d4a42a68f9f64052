// The block of simon_serial_encdec: simon_serial_round for one bit a cycle, with a way round the
// round function. The registers have no enable, so a block waits by going round them unchanged.
module simon_serial_encdec_round #(
  parameter int WordBits = 32
) (
  input  logic       clk_i,
  input  logic       run_i,      // while low, data_i shifts in
  input  logic       waiting_i,  // in the course of a word, x and y only change places
  /* verilator lint_off UNUSEDSIGNAL */
  input  logic [7:0] wrap_i,     // bit 8 - d: the tap d bits down reaches round to the top of x
  /* verilator lint_on UNUSEDSIGNAL */
  input  logic       data_i,
  input  logic       key_i,
  output logic       new_o       // the current bit of the new x
);

  logic [WordBits-1:0] x_q, y_q;
  logic                x_digit, y_digit, entering;

  assign x_digit  = x_q[0];
  assign y_digit  = y_q[0];
  assign entering = run_i ? new_o : data_i;

  always_ff @(posedge clk_i) begin
    x_q <= {entering, x_q[WordBits-1:1]};
    y_q <= {x_digit, y_q[WordBits-1:1]};
  end

  // The bits below the current one have just moved into the top of y_q, unless they wrap.
  logic rol1, rol8, rol2, product, f, mixed, computed;

  assign rol1     = wrap_i[8-1] ? x_q[WordBits-1] : y_q[WordBits-1];
  assign rol8     = wrap_i[8-8] ? x_q[WordBits-8] : y_q[WordBits-8];
  assign rol2     = wrap_i[8-2] ? x_q[WordBits-2] : y_q[WordBits-2];
  assign product  = rol1 & rol8;
  assign f        = product ^ rol2;
  assign mixed    = y_digit ^ key_i;
  assign computed = mixed ^ f;
  assign new_o    = waiting_i ? y_digit : computed;

endmodule
