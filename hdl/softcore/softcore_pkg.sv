// The instruction set of the 8-bit processor, and its arithmetic in finite fields.
// The instructions are those of Diehl et al. 2017; docs/guide/processor.md says what each does.
package softcore_pkg;

  // A bit for each of the 30 instructions and 7 extensions, from LDS in bit 0 up. The order is
  // that of web/designs/firmware/instructions.ts.
  typedef struct packed {
    logic prs, prp, prr, prw, gf4, gf3, gf2;
    logic bzi, bni, bci, bzx, bnx, bcx, jmp, trf, xor_, ret, jsr, lsr, str;
    logic sll, rol, srl, ror, lor, and_, sub, add, not_, dec, inc, mvi, mov, stl, sts, ldl, lds;
  } set_t;

  // Doubling in the field of AES, modulo x^8 + x^4 + x^3 + x + 1.
  function automatic logic [7:0] double256(input logic [7:0] value);
    double256 = {value[6:0], 1'b0} ^ (value[7] ? 8'h1b : 8'h00);
  endfunction

  // Doubling and multiplication in the field of LED, modulo x^4 + x + 1.
  function automatic logic [3:0] double16(input logic [3:0] value);
    double16 = {value[2:1], value[0] ^ value[3], value[3]};
  endfunction

  function automatic logic [3:0] times16(input logic [3:0] value, input logic [3:0] factor);
    times16 = '0;
    for (int i = 3; i >= 0; i--) times16 = double16(times16) ^ (factor[i] ? value : 4'h0);
  endfunction

endpackage
