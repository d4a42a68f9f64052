// The 8-bit processor of Diehl et al. 2017, without its memories: four registers, three flags,
// a program counter and a stack pointer. docs/guide/processor.md has the instruction set.
//
// There is no pipeline. Each cycle reads one byte of the program, and an instruction takes effect
// at the end of its last cycle. Addresses have only the bits that their memories need, and wrap.
module softcore_cpu #(
  parameter int          PcBits      = 12,
  parameter int          AddressBits = 16,
  parameter logic [36:0] Kept        = '1
) (
  input  logic                   clk_i,
  input  logic                   run_i,     // while low, it waits at address 0 with an empty stack
  output logic                   last_o,    // the last cycle of an instruction
  output logic [PcBits-1:0]      pc_o,
  output logic [PcBits-1:0]      next_pc_o,
  input  logic [7:0]             fetched_i,
  output logic [AddressBits-1:0] address_o,
  output logic                   write_o,
  output logic [7:0]             stored_o,
  input  logic [7:0]             loaded_i,
  output logic [1:0]             table_o,
  output logic [7:0]             index_o,
  input  logic [7:0]             entry_i
);

  // Decoding. The first byte is kept for an instruction's second cycle.

  logic               second_q, two_cycles;
  logic [7:0]         first_q, first;
  softcore_pkg::set_t does;

  assign first  = second_q ? first_q : fetched_i;
  assign last_o = run_i && (second_q || !two_cycles);

  always_ff @(posedge clk_i) begin
    first_q  <= fetched_i;
    second_q <= run_i && !last_o;
  end

  softcore_decode #(.Kept(Kept)) u_decode (
    .first_i     (first),
    .function_i  (fetched_i[7:4]),
    .two_cycles_o(two_cycles),
    .does_o      (does)
  );

  // Registers. The first byte names a, which is also the destination; the last byte names b.

  logic [7:0] r_q[4];
  logic [7:0] a, b, computed, buffered, made, result;
  logic       carry, loads, branches, arithmetic, writes_register;

  assign a = r_q[first[3:2]];
  assign b = r_q[fetched_i[1:0]];

  softcore_alu u_alu (
    .does_i  (does),
    .a_i     (a),
    .b_i     (b),
    .factor_i(fetched_i[3:0]),
    .result_o(computed),
    .carry_o (carry)
  );

  if (Kept[36:33] != '0) begin : g_present
    softcore_present u_present (
      .clk_i,
      .last_i    (last_o),
      .write_i   (does.prw),
      .plain_i   (does.prr),
      .permuted_i(does.prp),
      .rotated_i (does.prs),
      .byte_i    (b),
      .byte_o    (buffered)
    );
  end else begin : g_no_present
    assign buffered = '0;
  end

  assign table_o    = fetched_i[1:0];
  assign index_o    = a;
  assign loads      = does.lds || does.ldl;
  assign arithmetic = first[7:4] == 4'h6 && !does.prw;

  assign made   = computed | buffered;
  assign result = made
      | {8{loads}} & loaded_i
      | {8{does.mvi}} & fetched_i
      | {8{does.trf}} & entry_i;

  assign writes_register =
      last_o && (arithmetic || loads || does.mov || does.mvi || does.xor_ || does.trf);

  always_ff @(posedge clk_i) if (writes_register) r_q[first[3:2]] <= result;

  // Flags. A conditional branch clears them, taken or not.

  logic       carry_q, negative_q, zero_q;
  logic [2:0] flags;

  assign flags    = {carry_q, negative_q, zero_q};
  assign branches = does.bcx || does.bnx || does.bzx || does.bci || does.bni || does.bzi;

  always_ff @(posedge clk_i) begin
    if (!run_i || (last_o && branches)) {carry_q, negative_q, zero_q} <= '0;
    else if (last_o && arithmetic) {carry_q, negative_q, zero_q} <= {carry, made[7], made == '0};
    else if (does.lsr) {carry_q, negative_q, zero_q} <= loaded_i[2:0];
  end

  // Program counter. RET takes its high byte from the stack in one cycle, its low byte in the next.

  logic [PcBits-1:0] pc_q, pc_d, following;
  logic [11:0]       pc;

  assign pc        = 12'(pc_q);
  assign following = pc_q + 1'b1;

  always_comb begin
    pc_d = following;
    if (does.bcx && carry_q || does.bnx && negative_q || does.bzx && zero_q)
      pc_d = PcBits'({pc[11:8], b});
    if (second_q && (does.bci && carry_q || does.bni && negative_q || does.bzi && zero_q))
      pc_d = PcBits'({pc[11:10], first[1:0], fetched_i});
    if (second_q && (does.jmp || does.jsr)) pc_d = PcBits'({first[3:0], fetched_i});
    if (does.ret) pc_d = PcBits'(second_q ? {pc[11:8], loaded_i} : {loaded_i[3:0], pc[7:0]});
    if (!run_i) pc_d = '0;
  end

  always_ff @(posedge clk_i) pc_q <= pc_d;

  assign pc_o      = pc_q;
  assign next_pc_o = pc_d;

  // Data memory. The stack pointer names the last byte pushed, so the first lands at the top.

  logic [AddressBits-1:0] sp_q, sp_d;
  logic [7:0]             high, return_byte;
  logic                   pushes, pops;

  assign pushes = does.str || does.jsr;
  assign pops   = does.lsr || does.ret;
  assign sp_d   = sp_q + AddressBits'({{15{pushes}}, 1'b1});

  always_ff @(posedge clk_i) begin
    if (!run_i) sp_q <= '0;
    else if (pushes || pops) sp_q <= sp_d;
  end

  assign high        = does.ldl || does.stl ? r_q[{fetched_i[1], 1'b1}] : '0;
  // JSR pushes the low byte first.
  assign return_byte = second_q ? 8'(following >> 8) : pc[7:0] + 8'd2;

  assign address_o = pushes ? sp_d : pops ? sp_q : AddressBits'({high, b});
  assign write_o   = run_i && (does.sts || does.stl || pushes);
  assign stored_o  = does.jsr ? return_byte : does.str ? {5'd0, flags} : a;

`ifdef TEACH
  /* verilator lint_off UNUSEDSIGNAL */
  logic              teach_starts, teach_reads;
  logic [PcBits-1:0] teach_pc, teach_previous_pc;  // where the instruction in progress begins
  /* verilator lint_on UNUSEDSIGNAL */

  assign teach_starts = run_i && !second_q;
  assign teach_reads  = run_i && (loads || pops);
  assign teach_pc     = second_q ? teach_previous_pc : pc_q;

  always_ff @(posedge clk_i) teach_previous_pc <= pc_q;
`endif

endmodule
