// The z bits of a multi-round SIMON core, from the LFSR. It takes a step for each round of the
// chain in every cycle, and its state tells when the last pass has come.
module simon_multi_lfsr #(
  parameter int ZNumber        = 3,
  parameter int RoundsPerCycle = 5,
  parameter int Passes         = 9
) (
  input  logic                      clk_i,
  input  logic                      run_i,  // while low, the next pass is the first
  output logic                      last_o,
  output logic [RoundsPerCycle-1:0] z_o
);

  localparam logic [4:0] Seed = simon_pkg::lfsr_seed(ZNumber);

  function automatic logic [4:0] stepped(input logic [4:0] lfsr, input int steps);
    stepped = lfsr;
    for (int i = 0; i < steps; i++) stepped = simon_pkg::lfsr_next(ZNumber, stepped);
  endfunction

  function automatic logic [5*31-1:0] states_by_pass(input logic [4:0] seed);
    logic [4:0] lfsr;
    lfsr = seed;
    for (int pass = 0; pass < 31; pass++) begin
      states_by_pass[5*pass+:5] = lfsr;
      lfsr = stepped(lfsr, RoundsPerCycle);
    end
  endfunction

  localparam logic [5*31-1:0] States = states_by_pass(Seed);
  localparam logic [4:0] Last = simon_lfsr_pkg::state(States, Passes - 1);
  localparam logic [4:0] Telling = simon_lfsr_pkg::telling(States, Passes - 1, 1);

  // The LFSR must not come round before the last pass.
  require #(Passes <= 31 && RoundsPerCycle % 31 != 0) u_legal ();

  logic [4:0] lfsr_q;
  always_ff @(posedge clk_i) lfsr_q <= run_i ? stepped(lfsr_q, RoundsPerCycle) : Seed;
  assign last_o = (lfsr_q & Telling) == (Last & Telling);

  // z2, z3 and z4 invert the LFSR's bit in odd rounds. In a chain of even length, those are
  // always the same units.
  logic starts_odd;

  if (ZNumber >= 2 && RoundsPerCycle % 2 == 1) begin : g_odd_chain
    logic odd_q;
    always_ff @(posedge clk_i) odd_q <= run_i && !odd_q;
    assign starts_odd = odd_q;
  end else begin : g_even_chain
    assign starts_odd = 1'b0;
  end

  for (genvar r = 0; r < RoundsPerCycle; r++) begin : g_z
    assign z_o[r] = 1'(stepped(lfsr_q, r)) ^ (ZNumber >= 2 && starts_odd != (r % 2 == 1));
  end

endmodule
