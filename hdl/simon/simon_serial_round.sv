// The block of a serial SIMON core: one shift register through x and y, and Bits bits of the
// round function at its end (Beaulieu et al. 2014, section 5.1).
//
// In the course of a round, x moves into y's place, and the new x follows it in.
module simon_serial_round #(
  parameter int WordBits = 32,
  parameter int Bits     = 1
) (
  input  logic            clk_i,
  input  logic            run_i,   // while low, data_i shifts in
  input  logic [7:0]      wrap_i,  // which taps reach below bit 0 of x, and so round to its top
  input  logic [Bits-1:0] data_i,
  input  logic [Bits-1:0] key_i,
  output logic [Bits-1:0] new_o    // the current digit of the new x
);

  logic [WordBits-1:0] x_q, y_q;
  logic [Bits-1:0]     x_digit, y_digit, entering;

  assign x_digit  = x_q[Bits-1:0];
  assign y_digit  = y_q[Bits-1:0];
  assign entering = run_i ? new_o : data_i;

  always_ff @(posedge clk_i) begin
    x_q <= {entering, x_q[WordBits-1:Bits]};
    y_q <= {x_digit, y_q[WordBits-1:Bits]};
  end

  // The rotations read up to eight bits below the current digit of x. Those have just moved into
  // the top of y_q, unless they wrap: the top bits of x are then one word further up, in x_q.
  // Narrow digits leave gaps between the taps, and no mux is built there.
  /* verilator lint_off UNUSEDSIGNAL */
  logic [7:0]      below;
  logic [Bits+7:0] window;
  /* verilator lint_on UNUSEDSIGNAL */
  assign below  = wrap_i & x_q[WordBits-1-:8] | ~wrap_i & y_q[WordBits-1-:8];
  assign window = {x_digit, below};

  logic [Bits-1:0] rol1, rol8, rol2, product, f, mixed;
  assign rol1    = window[8-1+:Bits];
  assign rol8    = window[8-8+:Bits];
  assign rol2    = window[8-2+:Bits];
  assign product = rol1 & rol8;
  assign f       = product ^ rol2;
  assign mixed   = y_digit ^ key_i;
  assign new_o   = mixed ^ f;

endmodule
