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
  localparam logic [5*31-1:0] States = simon_pkg::lfsr_states(ZNumber, RoundsPerCycle);
  localparam logic [4:0] Last = simon_lfsr_pkg::state(States, Passes - 1);
  localparam logic [4:0] Telling = simon_lfsr_pkg::telling(States, Passes - 1, 1);

  require #(
    .Holds  (Passes <= 31 && RoundsPerCycle % 31 != 0),
    .Message("The LFSR must not come round before the last pass")
  ) u_legal ();

  logic [4:0] lfsr_q;

  always_ff @(posedge clk_i) begin
    lfsr_q <= run_i ? simon_pkg::lfsr_after(ZNumber, lfsr_q, RoundsPerCycle) : Seed;
  end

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
    /* verilator lint_off UNUSEDSIGNAL */
    logic [4:0] ahead;
    /* verilator lint_on UNUSEDSIGNAL */
    assign ahead  = simon_pkg::lfsr_after(ZNumber, lfsr_q, r);
    assign z_o[r] = ahead[0] ^ (ZNumber >= 2 && starts_odd != (r % 2 == 1));
  end

endmodule
