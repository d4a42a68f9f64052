// One of the two shares of a & b in domain-oriented masking (Gross, Mangard and Korak 2016).
// Both instances get the same fresh bits. Hold a and b for two cycles, and read in the second.
//
// The term that reads the other domain is masked afresh and then registered. The register stops
// its glitches, which would otherwise bring both shares of b together.
module dom_and #(
  parameter int Width      = 32,
  parameter bit Registered = 1'b1  // without the register, the masking is WRONG
) (
  /* verilator lint_off UNUSEDSIGNAL */
  input  logic             clk_i,
  /* verilator lint_on UNUSEDSIGNAL */
  input  logic [Width-1:0] a_i,
  input  logic [Width-1:0] b_i,
  input  logic [Width-1:0] b_other_i,
  input  logic [Width-1:0] random_i,
  output logic [Width-1:0] product_o
);

  logic [Width-1:0] inner, crossed, remasked;
  assign inner    = a_i & b_i;
  assign crossed  = a_i & b_other_i;
  assign remasked = crossed ^ random_i;

  if (Registered) begin : g_registered
    logic [Width-1:0] remasked_q;
    always_ff @(posedge clk_i) remasked_q <= remasked;
    assign product_o = inner ^ remasked_q;
  end else begin : g_flawed
    // The flaw: until it settles, this XOR sees b_i and b_other_i, and so b itself.
    assign product_o = inner ^ remasked;
  end

endmodule
