// Count SIMON rounds in a row with the key schedule beside them, as plain logic.
module simon_rounds #(
  parameter int WordBits = 32,
  parameter int KeyWords = 4,
  parameter int Count    = 1,
  parameter int Early    = Count  // for a last pass that has fewer rounds left than Count
) (
  input  logic [2*WordBits-1:0]        block_i,  // x, y
  input  logic [KeyWords*WordBits-1:0] key_i,    // k[i+m-1] ... k[i]
  input  logic [Count-1:0]             z_i,      // z[i+Count-1] ... z[i]
  output logic [2*WordBits-1:0]        block_o,
  output logic [2*WordBits-1:0]        early_o,  // after the first Early rounds
  output logic [KeyWords*WordBits-1:0] key_o
);

  // g_key[j].word is k[i+j]: the first KeyWords come in, and each round adds one.
  for (genvar j = 0; j < KeyWords + Count; j++) begin : g_key
    logic [WordBits-1:0] word;

    if (j < KeyWords) begin : g_given
      assign word = key_i[j*WordBits+:WordBits];
    end else begin : g_new
      simon_key_step #(.WordBits(WordBits), .KeyWords(KeyWords)) u_step (
        .oldest_i(g_key[j-KeyWords].word),
        .second_i(g_key[j-KeyWords+1].word),
        .newest_i(g_key[j-1].word),
        .z_i     (z_i[j-KeyWords]),
        .key_o   (word)
      );
    end

    if (j >= Count) begin : g_out
      assign key_o[(j-Count)*WordBits+:WordBits] = word;
    end
  end

  for (genvar r = 0; r < Count; r++) begin : g_round
    logic [WordBits-1:0] x, y, x_next, y_next;

    if (r == 0) begin : g_first
      assign {x, y} = block_i;
    end else begin : g_chained
      assign {x, y} = {g_round[r-1].x_next, g_round[r-1].y_next};
    end

    simon_round #(.WordBits(WordBits)) u_round (
      .x_i  (x),
      .y_i  (y),
      .key_i(g_key[r].word),
      .x_o  (x_next),
      .y_o  (y_next)
    );
  end

  assign block_o = {g_round[Count-1].x_next, g_round[Count-1].y_next};
  assign early_o = {g_round[Early-1].x_next, g_round[Early-1].y_next};

`ifdef TEACH
  localparam int Rounds = simon_pkg::rounds(WordBits, KeyWords);

  // The core around this module sets these. teach_round is i, the number of the first round.
  logic       teach_busy;
  logic [7:0] teach_block, teach_round;

  for (genvar r = 0; r < Count; r++) begin : g_teach
    logic [7:0] round;
    assign round = teach_round + 8'(r);

    round_probe #(.BlockBits(2 * WordBits), .KeyBits(WordBits)) u_round_probe (
      .busy_i  (teach_busy && round < 8'(Rounds)),
      .done_i  (1'b1),
      .block_i (teach_block),
      .round_i (round),
      .before_i({g_round[r].x, g_round[r].y}),
      .after_i ({g_round[r].x_next, g_round[r].y_next}),
      .key_i   (g_key[r].word)
    );

    key_probe #(.ConstantBits(WordBits)) u_key_probe (
      .busy_i    (teach_busy),
      .done_i    (round < 8'(Rounds - KeyWords)),
      .step_i    (round),
      .constant_i(g_key[KeyWords+r].g_new.u_step.constant)
    );
  end
`endif

endmodule
