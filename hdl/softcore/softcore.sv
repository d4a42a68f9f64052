// A cipher as software: the 8-bit Harvard processor of Diehl et al. 2017 with its program ROM,
// data RAM and tables, each only as large as one cipher needs. It runs whatever its ROMs hold.
//
// The loader is ours. It brings the key with every block, because programs use the key up.
// A program starts at address 0, and is over when it arrives at the address in end_rom.
//
// Yosys moves some of the program counter's delay behind the program ROM, so the FPGA flows count
// a few more flip-flops than the RTL has.
module softcore #(
  parameter int ProgramBytes = 256,
  parameter int DataBytes    = 64,
  parameter int Table0Bytes  = 0,
  parameter int Table1Bytes  = 0,
  parameter int Table2Bytes  = 0,
  parameter int Table3Bytes  = 0,
  parameter int Instructions = 2 ** 30 - 1,  // a bit for each, in the order of softcore_pkg
  parameter int Extensions   = 0,
  parameter int KeyAt        = 16,
  parameter int KeyBytes     = 16,
  parameter int BlockAt      = 0,
  parameter int BlockBytes   = 16,
  /* verilator lint_off UNUSEDPARAM */
  parameter int RoundKeyBits = 128,          // these two are only for the viewer
  parameter int Rounds       = 11
  /* verilator lint_on UNUSEDPARAM */
) (
  input  logic       clk_i,
  input  logic       rst_i,
  input  logic       key_valid_i,
  output logic       key_ready_o,
  input  logic [7:0] key_i,
  input  logic       data_valid_i,
  output logic       data_ready_o,
  input  logic [7:0] data_i,
  output logic       result_valid_o,
  output logic [7:0] result_o
);

  localparam int PcBits = $clog2(ProgramBytes);
  localparam int AddressBits = $clog2(DataBytes);

  require #(
    .Holds  (ProgramBytes == 2 ** PcBits && PcBits >= 8 && PcBits <= 12),
    .Message("ProgramBytes must be a power of two from 256 to 4096")
  ) u_legal_program ();
  require #(
    .Holds  (DataBytes == 2 ** AddressBits && AddressBits <= 15),
    .Message("DataBytes must be a power of two up to 32768")
  ) u_legal_data ();

  // Program

  /* verilator lint_off UNDRIVEN */
  (* rom_style = "logic" *)
  logic [7:0]        program_rom[ProgramBytes];
  logic [PcBits-1:0] end_rom    [1];
  /* verilator lint_on UNDRIVEN */

`ifndef ROMS_PRELOADED
  initial $readmemh("program_rom.hex", program_rom);
  initial $readmemh("end_rom.hex", end_rom);
`endif

  logic [PcBits-1:0] pc, next_pc;
  logic [7:0]        fetched;
  logic              run, last, ends;
  /* verilator lint_off UNUSEDSIGNAL */
  logic              starts;  // only for the viewer
  /* verilator lint_on UNUSEDSIGNAL */

  // It is read in banks of 64 bytes, because a LUT of six inputs holds one bit of each.
  // Without rom_style, Yosys spends minutes on a RAM to fit so many ports.
  logic [ProgramBytes/8-1:0] banks;

  for (genvar bank = 0; bank < ProgramBytes / 64; bank++) begin : g_bank
    assign banks[8*bank+:8] = program_rom[{(PcBits-6)'(bank), pc[5:0]}];
  end

  assign fetched = banks[{pc[PcBits-1:6], 3'd0}+:8];
  assign ends    = last && next_pc == end_rom[0];

  // Data RAM. The processor has it while the program runs, and the loader at all other times.

  logic [7:0]             ram_q[DataBytes];
  logic [AddressBits-1:0] address, cpu_address, loader_address;
  logic [7:0]             stored, cpu_stored, loaded;
  logic                   write, cpu_write, loader_write;

  assign address  = run ? cpu_address : loader_address;
  assign stored   = run ? cpu_stored : key_ready_o ? key_i : data_i;
  assign write    = cpu_write || loader_write;
  assign loaded   = ram_q[address];
  assign result_o = loaded;

  always_ff @(posedge clk_i) if (write) ram_q[address] <= stored;

  softcore_loader #(
    .AddressBits(AddressBits),
    .KeyAt      (KeyAt),
    .KeyBytes   (KeyBytes),
    .BlockAt    (BlockAt),
    .BlockBytes (BlockBytes)
  ) u_loader (
    .clk_i,
    .rst_i,
    .key_valid_i,
    .key_ready_o,
    .data_valid_i,
    .data_ready_o,
    .result_valid_o,
    .starts_o (starts),
    .run_o    (run),
    .ends_i   (ends),
    .address_o(loader_address),
    .write_o  (loader_write)
  );

  // Tables

  /* verilator lint_off UNUSEDSIGNAL */
  logic [1:0] table_number;
  logic [7:0] index, entry;
  /* verilator lint_on UNUSEDSIGNAL */

  if (Table0Bytes != 0) begin : g_tables
    softcore_tables #(
      .Bytes0(Table0Bytes), .Bytes1(Table1Bytes), .Bytes2(Table2Bytes), .Bytes3(Table3Bytes)
    ) u_tables (
      .table_i(table_number),
      .index_i(index),
      .entry_o(entry)
    );
  end else begin : g_no_tables
    assign entry = '0;
  end

  softcore_cpu #(
    .PcBits(PcBits), .AddressBits(AddressBits), .Kept({7'(Extensions), 30'(Instructions)})
  ) u_cpu (
    .clk_i,
    .run_i    (run),
    .last_o   (last),
    .pc_o     (pc),
    .next_pc_o(next_pc),
    .fetched_i(fetched),
    .address_o(cpu_address),
    .write_o  (cpu_write),
    .stored_o (cpu_stored),
    .loaded_i (loaded),
    .table_o  (table_number),
    .index_o  (index),
    .entry_i  (entry)
  );

`ifdef TEACH
  softcore_teach #(
    .PcBits     (PcBits),
    .AddressBits(AddressBits),
    .BlockBits  (8 * BlockBytes),
    .KeyBits    (RoundKeyBits),
    .Rounds     (Rounds)
  ) u_teach (
    .clk_i,
    .rst_i,
    .run_i    (run),
    .ends_i   (ends),
    .arrives_i(last || starts),
    .next_pc_i(next_pc),
    .write_i  (write),
    .address_i(address),
    .stored_i (stored)
  );

  // The loader's phase and the processor's cycle, as the states of one machine.
  typedef enum logic [2:0] {KEY, BLOCK, FIRST, SECOND, RESULT} step_e;

  /* verilator lint_off UNUSEDSIGNAL */
  step_e teach_step;
  /* verilator lint_on UNUSEDSIGNAL */

  always_comb begin
    if (key_ready_o) teach_step = KEY;
    else if (data_ready_o) teach_step = BLOCK;
    else if (result_valid_o) teach_step = RESULT;
    else if (u_cpu.second_q) teach_step = SECOND;
    else teach_step = FIRST;
  end
`endif

endmodule
