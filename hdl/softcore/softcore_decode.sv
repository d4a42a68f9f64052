// Names the instruction from its bytes. The top four bits of the first byte select the group.
//
// This is where the processor is tailored: an instruction outside `Kept` never shows in does_o,
// so synthesis removes all the logic that only it needs.
module softcore_decode #(
  parameter logic [36:0] Kept = '1
) (
  input  logic [7:0]         first_i,
  input  logic [3:0]         function_i,  // top of the second byte, for two-byte arithmetic
  output logic               two_cycles_o,
  output softcore_pkg::set_t does_o
);

  softcore_pkg::set_t is;
  logic [3:0]         group;
  logic [1:0]         flag, operation;
  logic               long_arithmetic;

  assign {group, flag, operation} = first_i;
  assign long_arithmetic          = group == 4'h6 && operation == 2'd3;

  always_comb begin
    is.lds  = group == 4'h0;
    is.ldl  = group == 4'h1;
    is.sts  = group == 4'h2;
    is.stl  = group == 4'h3;
    is.mov  = group == 4'h4;
    is.mvi  = group == 4'h5;
    is.inc  = group == 4'h6 && operation == 2'd0;
    is.dec  = group == 4'h6 && operation == 2'd1;
    is.not_ = group == 4'h6 && operation == 2'd2;
    is.str  = group == 4'h7;
    is.lsr  = group == 4'h8;
    is.jsr  = group == 4'h9;
    is.ret  = group == 4'ha;
    is.xor_ = group == 4'hb;
    is.trf  = group == 4'hc;
    is.jmp  = group == 4'hd;
    is.bzx  = group == 4'he && flag == 2'd0;
    is.bnx  = group == 4'he && flag == 2'd1;
    is.bcx  = group == 4'he && flag[1];
    is.bzi  = group == 4'hf && flag == 2'd0;
    is.bni  = group == 4'hf && flag == 2'd1;
    is.bci  = group == 4'hf && flag[1];

    is.add  = long_arithmetic && function_i == 4'h0;
    is.sub  = long_arithmetic && function_i == 4'h1;
    is.and_ = long_arithmetic && function_i == 4'h2;
    is.lor  = long_arithmetic && function_i == 4'h3;
    is.ror  = long_arithmetic && function_i == 4'h4;
    is.srl  = long_arithmetic && function_i == 4'h5;
    is.rol  = long_arithmetic && function_i == 4'h6;
    is.sll  = long_arithmetic && function_i == 4'h7;
    is.gf2  = long_arithmetic && function_i == 4'h8;
    is.gf3  = long_arithmetic && function_i == 4'h9;
    is.gf4  = long_arithmetic && function_i == 4'ha;
    is.prw  = long_arithmetic && function_i == 4'hc;
    is.prr  = long_arithmetic && function_i == 4'hd;
    is.prp  = long_arithmetic && function_i == 4'he;
    is.prs  = long_arithmetic && function_i == 4'hf;
  end

  assign does_o = is & Kept;

  assign two_cycles_o = long_arithmetic || does_o.mvi || does_o.jsr || does_o.ret || does_o.jmp
      || does_o.bci || does_o.bni || does_o.bzi;

endmodule
