// Partial SIMON or SPECK pipeline: a row of iterative stages, each with a block and its key.
// After Beaulieu et al. 2014, "pp" in Table 2. Encrypts only.
//
// The paper gives only the stages, rounds per cycle and cycles per block. Our reading: each stage
// loops over its own share of the rounds and then hands block and key to the next, so a block
// enters and a result leaves every Period cycles. Every block brings its key.
module simon_speck_pp #(
  parameter bit Speck          = 1'b0,
  parameter int WordBits       = 32,
  parameter int KeyWords       = 4,
  parameter int Stages         = 3,
  parameter int RoundsPerStage = 1   // in one cycle
) (
  input  logic                         clk_i,
  input  logic                         rst_i,
  input  logic                         key_valid_i,
  output logic                         key_ready_o,
  input  logic [KeyWords*WordBits-1:0] key_i,
  input  logic                         data_valid_i,
  output logic                         data_ready_o,
  input  logic [2*WordBits-1:0]        data_i,
  output logic                         result_valid_o,
  output logic [2*WordBits-1:0]        result_o
);

  localparam int Rounds =
      Speck ? speck_pkg::rounds(WordBits, KeyWords) : simon_pkg::rounds(WordBits, KeyWords);
  localparam int StepBits = $clog2(Rounds);
  localparam int RoundCycles = (Rounds + RoundsPerStage - 1) / RoundsPerStage;
  // The stages share the cycles of the rounds and the one that shows the result.
  localparam int Period = (RoundCycles + Stages) / Stages;

  require #(.Holds(Rounds != 0), .Message("The cipher has no such size")) u_size ();
  require #(
    .Holds  (Stages >= 2 && (Stages - 1) * Period < RoundCycles),
    .Message("There must be two stages or more, and rounds for each")
  ) u_legal ();

  for (genvar s = 0; s < Stages; s++) begin : g_stage
    localparam bit Final = s == Stages - 1;
    localparam int First = s * Period * RoundsPerStage;
    localparam int Cycles = Final ? RoundCycles - s * Period : Period;
    // The block's very last cycle may have fewer rounds left than the others.
    localparam int Leftover = Final ? (Rounds - 1) % RoundsPerStage + 1 : RoundsPerStage;
    localparam int CountBits = Cycles > 1 ? $clog2(Cycles) : 1;

    logic                         offered, offer, keep;
    logic [CountBits-1:0]         count;
    logic [2*WordBits-1:0]        block_in, block;
    logic [WordBits-1:0]          x_next, y_next;
    logic [KeyWords*WordBits-1:0] key_in, key, key_next;

    if (s == 0) begin : g_first
      assign offered  = key_valid_i && data_valid_i;
      assign block_in = data_i;
      assign key_in   = key_i;
    end else begin : g_later
      assign offered  = g_stage[s-1].offer;
      assign block_in = {g_stage[s-1].x_next, g_stage[s-1].y_next};
      assign key_in   = g_stage[s-1].key_next;
    end

    pipe_stage_control #(.Cycles(Cycles), .Final(Final)) u_control (
      .clk_i,
      .rst_i,
      .offer_i(offered),
      .keep_o (keep),
      .offer_o(offer),
      .count_o(count)
    );

    pipe_stage_registers #(.WordBits(WordBits), .KeyWords(KeyWords)) u_registers (
      .clk_i,
      .keep_i      (keep),
      .block_in_i  (block_in),
      .key_in_i    (key_in),
      .block_next_i({x_next, y_next}),
      .key_next_i  (key_next),
      .block_o     (block),
      .key_o       (key)
    );

    logic [StepBits-1:0]   step;
    logic [2*WordBits-1:0] after_all, after_leftover;

    assign step = StepBits'(count) * StepBits'(RoundsPerStage);

    if (Speck) begin : g_cipher
      speck_rounds #(
        .WordBits(WordBits), .KeyWords(KeyWords), .Count(RoundsPerStage), .Early(Leftover)
      ) u_rounds (
        .block_i(block),
        .key_i  (key),
        .round_i(StepBits'(First) + step),
        .block_o(after_all),
        .early_o(after_leftover),
        .key_o  (key_next)
      );
    end else begin : g_cipher
      logic [RoundsPerStage-1:0] z;

      for (genvar r = 0; r < RoundsPerStage; r++) begin : g_z
        simon_z_table #(.WordBits(WordBits), .KeyWords(KeyWords), .Ahead(First + r)) u_z (
          .step_i(step), .z_o(z[r])
        );
      end

      simon_rounds #(
        .WordBits(WordBits), .KeyWords(KeyWords), .Count(RoundsPerStage), .Early(Leftover)
      ) u_rounds (
        .block_i(block),
        .key_i  (key),
        .z_i    (z),
        .block_o(after_all),
        .early_o(after_leftover),
        .key_o  (key_next)
      );
    end

    assign {x_next, y_next} = count == CountBits'(Cycles - 1) ? after_leftover : after_all;

`ifdef TEACH
    assign g_cipher.u_rounds.teach_busy  = u_control.busy_q;
    assign g_cipher.u_rounds.teach_block = u_control.teach_block;
    assign g_cipher.u_rounds.teach_round = 8'(First) + 8'(step);
`endif
  end

  // A block and its key move together.
  assign key_ready_o    = !g_stage[0].keep && data_valid_i;
  assign data_ready_o   = !g_stage[0].keep && key_valid_i;
  assign result_valid_o = g_stage[Stages-1].offer;
  assign result_o       = g_stage[Stages-1].block;

endmodule
