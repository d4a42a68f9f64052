// Count SPECK rounds in a row with the key schedule beside them, as plain logic.
module speck_rounds #(
  parameter  int WordBits = 32,
  parameter  int KeyWords = 4,
  parameter  int Count    = 1,
  parameter  int Early    = Count,  // for a last pass that has fewer rounds left than Count
  localparam int StepBits = $clog2(speck_pkg::rounds(WordBits, KeyWords))
) (
  input  logic [2*WordBits-1:0]        block_i,  // x, y
  input  logic [KeyWords*WordBits-1:0] key_i,    // l[i+m-2] ... l[i], k[i]
  input  logic [StepBits-1:0]          round_i,  // i, the number of the first round
  output logic [2*WordBits-1:0]        block_o,
  output logic [2*WordBits-1:0]        early_o,  // after the first Early rounds
  output logic [KeyWords*WordBits-1:0] key_o
);

  for (genvar r = 0; r < Count; r++) begin : g_round
    logic [WordBits-1:0] x, y, x_next, y_next, l, k, l_next, k_next;
    logic [StepBits-1:0] round;

    assign round = round_i + StepBits'(r);

    if (r == 0) begin : g_first
      assign {x, y} = block_i;
      assign k      = key_i[0+:WordBits];
    end else begin : g_chained
      assign {x, y} = {g_round[r-1].x_next, g_round[r-1].y_next};
      assign k      = g_round[r-1].k_next;
    end

    // A new l waits its turn behind the other KeyWords - 2.
    if (r < KeyWords - 1) begin : g_given
      assign l = key_i[(r+1)*WordBits+:WordBits];
    end else begin : g_computed
      assign l = g_round[r-KeyWords+1].l_next;
    end

    speck_round #(.WordBits(WordBits)) u_round (
      .x_i  (x),
      .y_i  (y),
      .key_i(k),
      .x_o  (x_next),
      .y_o  (y_next)
    );

    speck_round #(.WordBits(WordBits)) u_key_step (
      .x_i  (l),
      .y_i  (k),
      .key_i(WordBits'(round)),
      .x_o  (l_next),
      .y_o  (k_next)
    );
  end

  assign block_o = {g_round[Count-1].x_next, g_round[Count-1].y_next};
  assign early_o = {g_round[Early-1].x_next, g_round[Early-1].y_next};
  assign key_o[0+:WordBits] = g_round[Count-1].k_next;

  for (genvar w = 1; w < KeyWords; w++) begin : g_key_out
    if (w + Count < KeyWords) begin : g_given
      assign key_o[w*WordBits+:WordBits] = key_i[(w+Count)*WordBits+:WordBits];
    end else begin : g_computed
      assign key_o[w*WordBits+:WordBits] = g_round[w+Count-KeyWords].l_next;
    end
  end

`ifdef TEACH
  localparam int Rounds = speck_pkg::rounds(WordBits, KeyWords);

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
      .key_i   (g_round[r].k)
    );

    key_probe #(.ConstantBits(StepBits)) u_key_probe (
      .busy_i    (teach_busy),
      .done_i    (round < 8'(Rounds - 1)),
      .step_i    (round),
      .constant_i(g_round[r].round)
    );
  end
`endif

endmodule
