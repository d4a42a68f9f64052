// Arithmetic, logic and shifts on two bytes, and the field multiplications of AES and LED.
module softcore_alu (
  /* verilator lint_off UNUSEDSIGNAL */
  input  softcore_pkg::set_t does_i,
  /* verilator lint_on UNUSEDSIGNAL */
  input  logic [7:0]         a_i,       // the destination's old value
  input  logic [7:0]         b_i,       // the source, or a shift's count
  input  logic [3:0]         factor_i,  // of GF4
  output logic [7:0]         result_o,  // zero for any other instruction
  output logic               carry_o
);

  // One adder serves five instructions. SUB is b + ~a + 1, so its carry means "no borrow".

  logic       adds, carry;
  logic [7:0] left, right, sum;

  assign adds  = does_i.inc || does_i.dec || does_i.not_ || does_i.add || does_i.sub;
  assign left  = does_i.not_ || does_i.sub ? ~a_i : a_i;
  assign right = does_i.add || does_i.sub ? b_i : {8{does_i.dec}};

  assign {carry, sum} = {1'b0, left} + {1'b0, right} + {8'd0, does_i.inc || does_i.sub};
  assign carry_o      = adds && carry;

  // One rotator serves four. A shift then masks the bits that came round.

  logic [2:0] places;
  logic [7:0] rotated, shift_mask;

  assign places  = does_i.rol || does_i.sll ? -b_i[2:0] : b_i[2:0];
  assign rotated = 8'({a_i, a_i} >> places);

  assign shift_mask = {8{does_i.ror || does_i.rol}}
      | {8{does_i.srl}} & (8'hff >> b_i[2:0])
      | {8{does_i.sll}} & (8'hff << b_i[2:0]);

  logic [7:0] doubled, product;

  assign doubled = softcore_pkg::double256(b_i);
  assign product = {softcore_pkg::times16(a_i[7:4], factor_i),
                    softcore_pkg::times16(a_i[3:0], factor_i)};

  assign result_o = {8{adds}} & sum
      | shift_mask & rotated
      | {8{does_i.mov}} & b_i
      | {8{does_i.and_}} & (a_i & b_i)
      | {8{does_i.lor}} & (a_i | b_i)
      | {8{does_i.xor_}} & (a_i ^ b_i)
      | {8{does_i.gf2}} & doubled
      | {8{does_i.gf3}} & (doubled ^ b_i)
      | {8{does_i.gf4}} & product;

endmodule
