// The 5-bit LFSR behind SIMON's z sequence, which doubles as the round counter.
// It steps in every cycle, with the feedback and seed from simon_lfsr_pkg that make this right.
//
// Only some stages are forced to the seed. The rest get it by shifting, which takes up to two
// rounds' worth of cycles: no load is shorter.
module simon_lfsr #(
  parameter int ZNumber        = 3,
  parameter int CyclesPerRound = 32,
  parameter int MarkedRound    = 41
) (
  input  logic clk_i,
  input  logic run_i,  // while low, the register returns to its seed
  output logic bit_o,  // in the first cycle of round i: bit i of the cipher's LFSR sequence
  // High at the end of MarkedRound, and low at the end of every second round before it, unless
  // that is 62 before. At other times it means nothing.
  output logic mark_o
);

  localparam logic [21:0] Recipe = simon_lfsr_pkg::recipe(ZNumber, CyclesPerRound);
  localparam logic [4:0] Seed = Recipe[21:17];
  localparam logic [4:0] Forced = Recipe[16:12];
  localparam logic [11:0] Xors = Recipe[11:0];
  localparam logic [5*31-1:0] States = simon_lfsr_pkg::orbit(Xors, Seed);
  localparam logic [5*31-1:0] CiphersStates = simon_pkg::lfsr_states(ZNumber, 1);

  require #(
    .Holds  (simon_lfsr_pkg::follows(States, CiphersStates, CyclesPerRound)),
    .Message("simon_lfsr_pkg has no recipe for this sequence and these cycles per round")
  ) u_legal ();

  logic [4:0] lfsr_q, stepped;

  assign stepped = simon_lfsr_pkg::step(Xors, lfsr_q);
  always_ff @(posedge clk_i) lfsr_q <= run_i ? stepped : Seed & Forced | stepped & ~Forced;

  assign bit_o = lfsr_q[0];

  localparam int MarkedCycle = (MarkedRound + 1) * CyclesPerRound - 1;
  localparam logic [4:0] Mark = simon_lfsr_pkg::state(States, MarkedCycle);
  localparam logic [4:0] Telling = simon_lfsr_pkg::telling(States, MarkedCycle, 2 * CyclesPerRound);

  assign mark_o = (lfsr_q & Telling) == (Mark & Telling);

endmodule
