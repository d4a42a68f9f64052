// The bit z[step + Ahead] of a size's z sequence, from a table. Where a round counter exists
// anyway, this takes fewer FPGA cells than the LFSR.
module simon_z_table #(
  parameter  int WordBits = 32,
  parameter  int KeyWords = 4,
  parameter  int Ahead    = 0,
  localparam int StepBits = $clog2(simon_pkg::rounds(WordBits, KeyWords))
) (
  input  logic [StepBits-1:0] step_i,
  output logic                z_o
);

  localparam int Entries = 2 ** StepBits;
  localparam logic [127:0] Z = simon_pkg::z_sequence(WordBits, KeyWords);
  localparam logic [Entries-1:0] Table = Entries'(Z >> Ahead);

  assign z_o = Table[step_i];

endmodule
