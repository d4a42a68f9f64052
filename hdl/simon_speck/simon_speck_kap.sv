// Key-agile SIMON or SPECK pipeline: all rounds and all key steps are unrolled. Encrypts only.
// After Beaulieu et al. 2014, sections 4 and 6.1, and "kap" in Table 2.
//
// A key travels down the pipeline beside its block, so every block may bring its own, and one
// block can enter in every cycle. Each stage's bit of z, or its round number, is a constant.
// Synthesis drops the key words and key steps of the last stages that no round uses.
module simon_speck_kap #(
  parameter bit Speck          = 1'b0,
  parameter int WordBits       = 32,
  parameter int KeyWords       = 4,
  parameter int RoundsPerStage = 1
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
  localparam int Stages = Rounds / RoundsPerStage;
  localparam int StepBits = $clog2(Rounds);
  localparam logic [127:0] Z = simon_pkg::z_sequence(WordBits, KeyWords);  // only for SIMON

  require #(.Holds(Rounds != 0), .Message("The cipher has no such size")) u_size ();
  require #(
    .Holds  (Stages >= 2 && Rounds % RoundsPerStage == 0),
    .Message("RoundsPerStage must divide the rounds into two stages or more")
  ) u_legal ();

  // Control

  pipe_agile_control #(.Stages(Stages)) u_control (.*);

  // Stages. Each register has one source, so it is a plain flip-flop.

  for (genvar s = 0; s < Stages; s++) begin : g_stage
    logic [WordBits-1:0]          x_q, y_q, x_next, y_next;
    logic [KeyWords*WordBits-1:0] key;
    /* verilator lint_off UNUSEDSIGNAL */
    logic [KeyWords*WordBits-1:0] key_next;  // the last stage's goes nowhere
    /* verilator lint_on UNUSEDSIGNAL */

    if (s == 0) begin : g_first
      always_ff @(posedge clk_i) {x_q, y_q} <= data_i;
    end else begin : g_later
      always_ff @(posedge clk_i) {x_q, y_q} <= {g_stage[s-1].x_next, g_stage[s-1].y_next};
    end

    for (genvar w = 0; w < KeyWords; w++) begin : g_word
      logic [WordBits-1:0] k_q, k_d;

      if (s == 0) begin : g_first
        assign k_d = key_i[w*WordBits+:WordBits];
      end else begin : g_later
        assign k_d = g_stage[s-1].key_next[w*WordBits+:WordBits];
      end

      always_ff @(posedge clk_i) k_q <= k_d;
      assign key[w*WordBits+:WordBits] = k_q;
    end

    /* verilator lint_off PINCONNECTEMPTY */
    if (Speck) begin : g_cipher
      speck_rounds #(.WordBits(WordBits), .KeyWords(KeyWords), .Count(RoundsPerStage)) u_rounds (
        .block_i({x_q, y_q}),
        .key_i  (key),
        .round_i(StepBits'(s * RoundsPerStage)),
        .block_o({x_next, y_next}),
        .early_o(),
        .key_o  (key_next)
      );
    end else begin : g_cipher
      simon_rounds #(.WordBits(WordBits), .KeyWords(KeyWords), .Count(RoundsPerStage)) u_rounds (
        .block_i({x_q, y_q}),
        .key_i  (key),
        .z_i    (Z[s*RoundsPerStage+:RoundsPerStage]),
        .block_o({x_next, y_next}),
        .early_o(),
        .key_o  (key_next)
      );
    end
    /* verilator lint_on PINCONNECTEMPTY */

`ifdef TEACH
    assign g_cipher.u_rounds.teach_busy  = u_control.busy[s];
    assign g_cipher.u_rounds.teach_block = u_control.u_valid.teach_block[s];
    assign g_cipher.u_rounds.teach_round = 8'(s * RoundsPerStage);
`endif
  end

  logic [2*WordBits-1:0] result_q;
  always_ff @(posedge clk_i) result_q <= {g_stage[Stages-1].x_next, g_stage[Stages-1].y_next};
  assign result_o = result_q;

endmodule
