import { withoutComments } from '../../designs/sources';

/**
 * A Yosys techmap rule: a sum of two variables becomes a ripple of full-adder cells, as in
 * Beaulieu et al. Columns with a constant input, as in counters, and the top column, whose carry
 * is dropped, are cheaper as plain gates and are left to ABC.
 */
export const rippleAdder = withoutComments(`
(* techmap_celltype = "$alu" *)
module _80_ripple_adder (A, B, CI, BI, X, Y, CO);
  parameter A_SIGNED = 0, B_SIGNED = 0, A_WIDTH = 1, B_WIDTH = 1, Y_WIDTH = 1;
  parameter _TECHMAP_CONSTMSK_A_ = 0, _TECHMAP_CONSTMSK_B_ = 0, _TECHMAP_CONSTMSK_CI_ = 0;

  input [A_WIDTH-1:0] A;
  input [B_WIDTH-1:0] B;
  input CI, BI;
  output [Y_WIDTH-1:0] X, Y, CO;

  wire _TECHMAP_FAIL_ = A_SIGNED && B_SIGNED;
  wire [Y_WIDTH-1:0] a = A, b = B ^ {Y_WIDTH{BI}};
  wire [Y_WIDTH:0] carry = {CO, CI};
  assign X = a ^ b;

  genvar i;
  for (i = 0; i < Y_WIDTH; i = i + 1) begin : g_column
    if (i < A_WIDTH && i < B_WIDTH && i < Y_WIDTH - 1 && (i > 0 || !_TECHMAP_CONSTMSK_CI_) &&
        !((_TECHMAP_CONSTMSK_A_ | _TECHMAP_CONSTMSK_B_) >> i & 1)) begin
      FULL_ADDER adder (.A(a[i]), .B(b[i]), .C(carry[i]), .S(Y[i]), .K(CO[i]));
    end else begin
      assign Y[i]  = X[i] ^ carry[i];
      assign CO[i] = a[i] & b[i] | X[i] & carry[i];
    end
  end
endmodule
`);
