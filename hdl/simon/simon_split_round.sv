// One SIMON round with up to two registers inside, after Wetzels and Bokslag 2016, section 3.5.
//
// They take their value at the falling edge. So the round still fits in one cycle, but its
// inputs must settle in the first half, and its outputs are right only in the second.
module simon_split_round #(
  parameter int WordBits       = 32,
  parameter int InnerRegisters = 2    // 0: a plain round; 1: after gamma; 2: after phi too
) (
  /* verilator lint_off UNUSEDSIGNAL */
  input  logic                clk_i,
  /* verilator lint_on UNUSEDSIGNAL */
  input  logic [WordBits-1:0] x_i,
  input  logic [WordBits-1:0] y_i,
  input  logic [WordBits-1:0] key_i,
  output logic [WordBits-1:0] x_o,
  output logic [WordBits-1:0] y_o
);

  require #(
    .Holds  (InnerRegisters >= 0 && InnerRegisters <= 2),
    .Message("InnerRegisters must be 0, 1 or 2")
  ) u_legal ();

  if (InnerRegisters == 0) begin : g_plain
    simon_round #(.WordBits(WordBits)) u_round (.x_i, .y_i, .key_i, .x_o, .y_o);
  end else begin : g_split
    logic [WordBits-1:0] phi, gamma, gamma_q;

    simon_half_round #(.WordBits(WordBits)) u_half (
      .x_i, .y_i, .key_i, .phi_o(phi), .gamma_o(gamma), .y_o
    );

    always_ff @(negedge clk_i) gamma_q <= gamma;

    if (InnerRegisters == 1) begin : g_one
      assign x_o = phi ^ gamma_q;
    end else begin : g_two
      logic [WordBits-1:0] phi_q;
      always_ff @(negedge clk_i) phi_q <= phi;
      assign x_o = phi_q ^ gamma_q;
    end
  end

endmodule
