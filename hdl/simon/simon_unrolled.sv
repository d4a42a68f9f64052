// SIMON with all its rounds and its whole key schedule laid out in a row. Encrypts and decrypts.
// After Wetzels and Bokslag 2016: full unrolling (section 3.4), with Pipelined the outer-round
// pipeline (3.6), and with InnerRegisters as well the mixed pipeline (3.7).
//
// The key schedule has no registers. The key is held at the port, and one direction serves all
// rounds, so a pipeline takes a change of either only when it is empty. The first round starts
// at the data port and the last drives the result port.
//
// Define FPGA to keep the key logic in small modules. A LUT mapper otherwise more than doubles
// it, to shorten a path that is idle while the key holds still.
module simon_unrolled #(
  parameter int WordBits       = 32,
  parameter int KeyWords       = 4,
  parameter int Pipelined      = 0,
  parameter int InnerRegisters = 0
) (
  input  logic                         clk_i,
  /* verilator lint_off UNUSEDSIGNAL */
  input  logic                         rst_i,        // these two matter only to a pipeline
  input  logic                         key_valid_i,
  /* verilator lint_on UNUSEDSIGNAL */
  output logic                         key_ready_o,
  input  logic [KeyWords*WordBits-1:0] key_i,
  input  logic                         data_valid_i,
  output logic                         data_ready_o,
  input  logic [2*WordBits-1:0]        data_i,
  input  logic                         decrypt_i,
  output logic                         result_valid_o,
  output logic [2*WordBits-1:0]        result_o
);

  localparam int Rounds = simon_pkg::rounds(WordBits, KeyWords);
  localparam logic [127:0] Z = simon_pkg::z_sequence(WordBits, KeyWords);

  require #(.Holds(Rounds != 0), .Message("SIMON has no such size")) u_size ();
  require #(
    .Holds  (Pipelined != 0 || InnerRegisters == 0),
    .Message("InnerRegisters needs Pipelined")
  ) u_legal ();

  // Control

  logic start, backwards;

  assign start = data_valid_i && data_ready_o;

  if (Pipelined != 0) begin : g_pipelined
    logic [Rounds-1:1] valid;  // by the round that the register feeds
    logic              decrypt_q, empty;

    pipe_valid #(.Depth(Rounds - 1)) u_valid (
      .clk_i,
      .rst_i,
      .enter_i(start),
      .valid_o(valid)
    );

    assign empty = valid == '0;

    always_ff @(posedge clk_i) begin
      if (rst_i) decrypt_q <= 1'b0;
      else if (empty) decrypt_q <= decrypt_i;
    end

    assign key_ready_o    = empty;
    assign data_ready_o   = decrypt_i == decrypt_q && (empty || !key_valid_i);
    assign result_valid_o = valid[Rounds-1];
    assign backwards      = decrypt_q;
  end else begin : g_at_once
    assign key_ready_o    = 1'b1;
    assign data_ready_o   = 1'b1;
    assign result_valid_o = start;
    assign backwards      = decrypt_i;
  end

  // Key schedule: g_key[i].word is k[i].

  for (genvar i = 0; i < Rounds; i++) begin : g_key
    logic [WordBits-1:0] word;

    if (i < KeyWords) begin : g_given
      assign word = key_i[i*WordBits+:WordBits];
    end else begin : g_new
`ifdef FPGA
      (* keep_hierarchy *)
`endif
      simon_key_step #(.WordBits(WordBits), .KeyWords(KeyWords)) u_step (
        .oldest_i(g_key[i-KeyWords].word),
        .second_i(g_key[i-KeyWords+1].word),
        .newest_i(g_key[i-1].word),
        .z_i     (Z[i-KeyWords]),
        .key_o   (word)
      );
    end
  end

  // To decrypt, rounds i and Rounds-1-i trade keys.

  for (genvar i = 0; i < (Rounds + 1) / 2; i++) begin : g_pair
    logic [WordBits-1:0] difference;

`ifdef FPGA
    (* keep_hierarchy *)
`endif
    simon_key_trade #(.WordBits(WordBits)) u_trade (
      .trade_i     (backwards),
      .early_i     (g_key[i].word),
      .late_i      (g_key[Rounds-1-i].word),
      .difference_o(difference)
    );
  end

  // Rounds

  logic [2*WordBits-1:0] loaded;

  simon_swap #(.WordBits(WordBits)) u_swap_in (
    .swap_i(backwards), .block_i(data_i), .block_o(loaded)
  );

  for (genvar r = 0; r < Rounds; r++) begin : g_round
    localparam int Pair = 2 * r < Rounds ? r : Rounds - 1 - r;

    logic [WordBits-1:0] x, y, key, x_next, y_next;

    if (r == 0) begin : g_first
      assign {x, y} = loaded;
    end else if (Pipelined != 0) begin : g_registered
      logic [WordBits-1:0] x_q, y_q;
      always_ff @(posedge clk_i) begin
        x_q <= g_round[r-1].x_next;
        y_q <= g_round[r-1].y_next;
      end
      assign x = x_q;
      assign y = y_q;
    end else begin : g_chained
      assign x = g_round[r-1].x_next;
      assign y = g_round[r-1].y_next;
    end

    assign key = g_key[r].word ^ g_pair[Pair].difference;

    simon_split_round #(.WordBits(WordBits), .InnerRegisters(InnerRegisters)) u_round (
      .clk_i,
      .x_i  (x),
      .y_i  (y),
      .key_i(key),
      .x_o  (x_next),
      .y_o  (y_next)
    );
  end

  simon_swap #(.WordBits(WordBits)) u_swap_out (
    .swap_i (backwards),
    .block_i({g_round[Rounds-1].x_next, g_round[Rounds-1].y_next}),
    .block_o(result_o)
  );

`ifdef TEACH
  logic [7:0] teach_started;
  teach_counter u_teach_block (.clk_i, .rst_i, .event_i(start), .count_o(teach_started));

  for (genvar r = 0; r < Rounds; r++) begin : g_teach
    logic       busy;
    logic [7:0] block;

    if (r == 0 || Pipelined == 0) begin : g_entering
      assign busy  = start;
      assign block = teach_started;
    end else begin : g_following
      assign busy  = g_pipelined.valid[r];
      assign block = g_pipelined.u_valid.teach_block[r-1];
    end

    round_probe #(.BlockBits(2 * WordBits), .KeyBits(WordBits)) u_round_probe (
      .busy_i  (busy),
      .done_i  (1'b1),
      .block_i (block),
      .round_i (8'(r)),
      .before_i(backwards ? {g_round[r].y, g_round[r].x} : {g_round[r].x, g_round[r].y}),
      .after_i (backwards ? {g_round[r].y_next, g_round[r].x_next}
                          : {g_round[r].x_next, g_round[r].y_next}),
      .key_i   (g_round[r].key)
    );

    if (r >= KeyWords) begin : g_step
      key_probe #(.ConstantBits(WordBits)) u_key_probe (
        .busy_i    (start),
        .done_i    (1'b1),
        .step_i    (8'(r - KeyWords)),
        .constant_i(g_key[r].g_new.u_step.constant)
      );
    end
  end
`endif

`ifndef SYNTHESIS
  held_key_rules #(.KeyBits(KeyWords * WordBits)) u_rules (.*);
`endif

endmodule
