// Up to four look-up tables for TRF, one after another in a ROM. Each size is a power of two,
// and none is larger than the one before. A table ignores the bits of the index that it lacks.
module softcore_tables #(
  parameter int Bytes0 = 256,
  parameter int Bytes1 = 0,
  parameter int Bytes2 = 0,
  parameter int Bytes3 = 0
) (
  input  logic [1:0] table_i,
  /* verilator lint_off UNUSEDSIGNAL */
  input  logic [7:0] index_i,
  /* verilator lint_on UNUSEDSIGNAL */
  output logic [7:0] entry_o
);

  localparam int Bytes = Bytes0 + Bytes1 + Bytes2 + Bytes3;
  localparam int Bits = $clog2(Bytes);

  require #(
    .Holds  (Bytes0 <= 256 && Bytes0 >= Bytes1 && Bytes1 >= Bytes2 && Bytes2 >= Bytes3),
    .Message("The tables must come largest first, with at most 256 bytes each")
  ) u_legal ();

  /* verilator lint_off UNDRIVEN */
  logic [7:0] table_rom[Bytes];
  /* verilator lint_on UNDRIVEN */

`ifndef ROMS_PRELOADED
  initial $readmemh("table_rom.hex", table_rom);
`endif

  // Falling sizes keep each table aligned, so an address needs no adder.
  logic [Bits-1:0] index, address;

  assign index = Bits'(index_i);

  always_comb begin
    address = index & Bits'(Bytes0 - 1);
    if (Bytes1 != 0 && table_i == 2'd1) address = Bits'(Bytes0) | index & Bits'(Bytes1 - 1);
    if (Bytes2 != 0 && table_i == 2'd2)
      address = Bits'(Bytes0 + Bytes1) | index & Bits'(Bytes2 - 1);
    if (Bytes3 != 0 && table_i == 2'd3)
      address = Bits'(Bytes0 + Bytes1 + Bytes2) | index & Bits'(Bytes3 - 1);
  end

  assign entry_o = table_rom[address];

endmodule
