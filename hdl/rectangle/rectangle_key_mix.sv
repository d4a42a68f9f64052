// The second half of a step of RECTANGLE's key schedule: a generalised Feistel step on the rows,
// and the round constant.
//
// In all these modules a key has its round key in the top 64 bits and the rest below. For 80 bits
// that is the rows r0 to r4. For 128 it is the low halves of r0 to r3, and then their high halves.
module rectangle_key_mix #(
  parameter int KeyBits = 80
) (
  input  logic [KeyBits-1:0] key_i,
  input  logic [4:0]         constant_i,
  output logic [KeyBits-1:0] key_o
);

  require #(
    .Holds  (KeyBits == 80 || KeyBits == 128),
    .Message("KeyBits must be 80 or 128")
  ) u_legal ();

  if (KeyBits == 80) begin : g_five_rows
    logic [15:0] r0, r1, r2, r3, r4, new_r0, new_r3;

    assign {r0, r1, r2, r3, r4} = key_i;
    assign new_r0 = rectangle_pkg::rol(r0, 8) ^ r1 ^ 16'(constant_i);
    assign new_r3 = rectangle_pkg::rol(r3, 12) ^ r4;
    assign key_o  = {new_r0, r2, r3, new_r3, r0};
  end else begin : g_four_rows
    logic [31:0] r0, r1, r2, r3, new_r0, new_r2;

    assign r0 = {key_i[48+:16], key_i[112+:16]};
    assign r1 = {key_i[32+:16], key_i[96+:16]};
    assign r2 = {key_i[16+:16], key_i[80+:16]};
    assign r3 = {key_i[0+:16], key_i[64+:16]};
    assign new_r0 = {r0[23:0], r0[31:24]} ^ r1 ^ 32'(constant_i);
    assign new_r2 = {r2[15:0], r2[31:16]} ^ r3;
    assign key_o = {
      new_r0[15:0], r2[15:0], new_r2[15:0], r0[15:0],
      new_r0[31:16], r2[31:16], new_r2[31:16], r0[31:16]
    };
  end

endmodule
