// SPECK with several rounds and key steps in each cycle. Encrypts only.
// After Beaulieu et al. 2014, Table 1, whose throughputs imply one cycle to load block and key.
//
// The rounds use the key up, so it comes again with every block. The result shows in the last
// cycle, straight from the round that ends the cipher: leftover rounds need no mux.
module speck_multi #(
  parameter int WordBits       = 32,
  parameter int KeyWords       = 4,
  parameter int RoundsPerCycle = 3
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

  localparam int Rounds = speck_pkg::rounds(WordBits, KeyWords);
  localparam int RoundBits = $clog2(Rounds);
  // The last cycle starts at this round, and may have fewer rounds left than the others.
  localparam int LastStart = (Rounds - 1) / RoundsPerCycle * RoundsPerCycle;

  require #(.Holds(Rounds != 0), .Message("SPECK has no such size")) u_size ();
  require #(.Holds(RoundsPerCycle >= 1), .Message("RoundsPerCycle must be 1 or more")) u_legal ();

  // Control

  logic                 run_q, last;
  logic [RoundBits-1:0] round_q;

  assign last           = run_q && round_q == RoundBits'(LastStart);

  // A block and its key move together.
  assign key_ready_o    = !run_q && data_valid_i;
  assign data_ready_o   = !run_q && key_valid_i;
  assign result_valid_o = last;

  always_ff @(posedge clk_i) begin
    run_q   <= !rst_i && (run_q ? !last : key_valid_i && data_valid_i);
    round_q <= run_q ? round_q + RoundBits'(RoundsPerCycle) : '0;
  end

  // Rounds and key steps

  logic [2*WordBits-1:0]        block, block_next;
  logic [KeyWords*WordBits-1:0] key, key_next;

  speck_rounds #(
    .WordBits(WordBits), .KeyWords(KeyWords), .Count(RoundsPerCycle), .Early(Rounds - LastStart)
  ) u_rounds (
    .block_i(block),
    .key_i  (key),
    .round_i(round_q),
    .block_o(block_next),
    .early_o(result_o),
    .key_o  (key_next)
  );

  // Between blocks the registers follow the ports, which saves an enable on every bit. Word 0 of
  // the key is k, and the others are l0, l1 and so on.
  pipe_stage_registers #(.WordBits(WordBits), .KeyWords(KeyWords)) u_registers (
    .clk_i,
    .keep_i      (run_q),
    .block_in_i  (data_i),
    .key_in_i    (key_i),
    .block_next_i(block_next),
    .key_next_i  (key_next),
    .block_o     (block),
    .key_o       (key)
  );

`ifdef TEACH
  logic [7:0] teach_block;
  teach_counter u_teach_block (.clk_i, .rst_i, .event_i(last), .count_o(teach_block));

  assign u_rounds.teach_busy  = run_q;
  assign u_rounds.teach_block = teach_block;
  assign u_rounds.teach_round = 8'(round_q);
`endif

endmodule
