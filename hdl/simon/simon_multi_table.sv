// The z bits of a multi-round SIMON core, from a table for each round of the chain, looked up by
// a count of the passes.
module simon_multi_table #(
  parameter int WordBits       = 16,
  parameter int KeyWords       = 4,
  parameter int RoundsPerCycle = 4,
  parameter int Passes         = 8
) (
  input  logic                      clk_i,
  input  logic                      run_i,  // while low, the next pass is the first
  output logic                      last_o,
  output logic [RoundsPerCycle-1:0] z_o
);

  localparam int PassBits = $clog2(Passes);
  localparam logic [PassBits-1:0] LastPass = PassBits'(Passes - 1);
  localparam logic [127:0] ZSequence = simon_pkg::z_sequence(WordBits, KeyWords);

  logic [PassBits-1:0] pass_q;
  always_ff @(posedge clk_i) pass_q <= run_i ? pass_q + 1'b1 : '0;

  // Counting up, the last pass is the first to have all the ones of its number.
  assign last_o = (pass_q & LastPass) == LastPass;

  function automatic logic [2**PassBits-1:0] z_by_pass(input int r);
    for (int p = 0; p < 2 ** PassBits; p++) z_by_pass[p] = ZSequence[(p*RoundsPerCycle+r)%128];
  endfunction

  for (genvar r = 0; r < RoundsPerCycle; r++) begin : g_z
    localparam logic [2**PassBits-1:0] Table = z_by_pass(r);
    assign z_o[r] = Table[pass_q];
  end

endmodule
