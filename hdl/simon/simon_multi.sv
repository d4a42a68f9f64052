// SIMON with several rounds per cycle, the key schedule beside them. Encrypts only.
// After Beaulieu et al. 2014, Table 1.
//
// A block and its key load in one cycle. The result leaves in the last cycle of the rounds,
// straight from the logic. Where fewer rounds are left than the chain has, it is tapped part of
// the way along, which costs no mux.
module simon_multi #(
  parameter int WordBits       = 32,
  parameter int KeyWords       = 4,
  parameter int RoundsPerCycle = 5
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

  localparam int Rounds = simon_pkg::rounds(WordBits, KeyWords);
  localparam int Passes = (Rounds + RoundsPerCycle - 1) / RoundsPerCycle;
  localparam int LastRounds = Rounds - (Passes - 1) * RoundsPerCycle;
  localparam int ZNumber = simon_pkg::z_number(WordBits, KeyWords);

  require #(.Holds(Rounds != 0), .Message("SIMON has no such size")) u_size ();
  require #(
    .Holds  (RoundsPerCycle >= 1 && Passes >= 2),
    .Message("RoundsPerCycle must leave two passes or more")
  ) u_legal ();

  // Control. A block passes through the chain once in each cycle.

  logic                      run_q, last;
  logic [RoundsPerCycle-1:0] z;

  // A block and its key move together.
  assign key_ready_o    = !run_q && data_valid_i;
  assign data_ready_o   = !run_q && key_valid_i;
  assign result_valid_o = run_q && last;

  always_ff @(posedge clk_i) run_q <= !rst_i && (run_q ? !last : key_valid_i && data_valid_i);

  // Up to a counter of three bits, a table is smaller than the LFSR.
  if (Passes <= 8) begin : g_table
    simon_multi_table #(
      .WordBits(WordBits), .KeyWords(KeyWords), .RoundsPerCycle(RoundsPerCycle), .Passes(Passes)
    ) u_z (
      .clk_i, .run_i(run_q), .last_o(last), .z_o(z)
    );
  end else begin : g_lfsr
    simon_multi_lfsr #(.ZNumber(ZNumber), .RoundsPerCycle(RoundsPerCycle), .Passes(Passes)) u_z (
      .clk_i, .run_i(run_q), .last_o(last), .z_o(z)
    );
  end

  // Rounds and key steps

  logic [2*WordBits-1:0]        block;
  logic [KeyWords*WordBits-1:0] key;

  // Told to keep the ends of the chain, synthesis leaves fewer stray inverters along it.
  (* keep *) logic [WordBits-1:0]          x_next, y_next;
  (* keep *) logic [KeyWords*WordBits-1:0] key_next;

  simon_rounds #(
    .WordBits(WordBits), .KeyWords(KeyWords), .Count(RoundsPerCycle), .Early(LastRounds)
  ) u_rounds (
    .block_i(block),
    .key_i  (key),
    .z_i    (z),
    .block_o({x_next, y_next}),
    .early_o(result_o),
    .key_o  (key_next)
  );

  pipe_stage_registers #(.WordBits(WordBits), .KeyWords(KeyWords)) u_registers (
    .clk_i,
    .keep_i      (run_q),
    .block_in_i  (data_i),
    .key_in_i    (key_i),
    .block_next_i({x_next, y_next}),
    .key_next_i  (key_next),
    .block_o     (block),
    .key_o       (key)
  );

`ifdef TEACH
  logic [7:0] teach_pass, teach_block;
  teach_counter u_teach_pass (.clk_i, .rst_i(!run_q), .event_i(1'b1), .count_o(teach_pass));
  teach_counter u_teach_block (.clk_i, .rst_i, .event_i(result_valid_o), .count_o(teach_block));

  assign u_rounds.teach_busy  = run_q;
  assign u_rounds.teach_block = teach_block;
  assign u_rounds.teach_round = teach_pass * 8'(RoundsPerCycle);
`endif

endmodule
