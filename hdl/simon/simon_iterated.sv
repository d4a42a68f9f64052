// Iterated SIMON, one round per cycle, built for small area. Encrypts only.
// After Beaulieu et al. 2014: Table 1 loads a key word per cycle, Table 2 takes two cycles to
// load any key. With WideKey, we take the whole key in the second of those.
//
// The block loads a word per cycle, y before x, in the last two cycles of the load. The last two
// rounds compute the ciphertext's y and x, which leave at once. So only x needs a load mux, and no
// register an enable. The key comes again with every block.
module simon_iterated #(
  parameter  int WordBits    = 32,
  parameter  int KeyWords    = 4,
  parameter  bit WideKey     = 1'b0,
  localparam int KeyBits     = KeyWords * WordBits,
  localparam int KeyPortBits = WideKey ? KeyBits : WordBits
) (
  input  logic                   clk_i,
  input  logic                   rst_i,
  /* verilator lint_off UNUSEDSIGNAL */
  input  logic                   key_valid_i,  // the key keeps step with the data
  /* verilator lint_on UNUSEDSIGNAL */
  output logic                   key_ready_o,
  input  logic [KeyPortBits-1:0] key_i,
  input  logic                   data_valid_i,
  output logic                   data_ready_o,
  input  logic [WordBits-1:0]    data_i,
  output logic                   result_valid_o,
  output logic [WordBits-1:0]    result_o
);

  localparam int Rounds = simon_pkg::rounds(WordBits, KeyWords);

  require #(.Holds(Rounds != 0), .Message("SIMON has no such size")) u_size ();

  logic run, odd, z;

  /* verilator lint_off PINCONNECTEMPTY */
  simon_lfsr_control #(
    .WordBits(WordBits), .KeyWords(KeyWords), .Digits(1), .CountsLoad(WideKey || KeyWords == 2)
  ) u_control (
    .clk_i,
    .rst_i,
    .data_valid_i,
    .last_digit_i(1'b1),
    .count_o     (),
    .run_o       (run),
    .odd_o       (odd),
    .output_o    (result_valid_o),
    .z_o         (z)
  );

  assign key_ready_o  = !run && (odd || !WideKey);
  assign data_ready_o = !run;

  logic [WordBits-1:0] x_q, y_q, x_d, x_next, y_next;
  logic [KeyBits-1:0]  key, key_next, key_loaded;

  simon_rounds #(.WordBits(WordBits), .KeyWords(KeyWords)) u_rounds (
    .block_i({x_q, y_q}),
    .key_i  (key),
    .z_i    (z),
    .block_o({x_next, y_next}),
    .early_o(),
    .key_o  (key_next)
  );
  /* verilator lint_on PINCONNECTEMPTY */

  assign x_d      = run ? x_next : data_i;
  assign result_o = x_next;

  always_ff @(posedge clk_i) begin
    x_q <= x_d;
    y_q <= y_next;
  end

  // With a port of one word, loading moves the older words just as a key step does. Both inputs
  // of their muxes are then the same wire, and only the newest word is left with one.
  assign key_loaded = KeyBits'({key_i, key} >> KeyPortBits);

  for (genvar w = 0; w < KeyWords; w++) begin : g_word
    logic [WordBits-1:0] k_q, k_d;
    assign k_d = run ? key_next[w*WordBits+:WordBits] : key_loaded[w*WordBits+:WordBits];
    always_ff @(posedge clk_i) k_q <= k_d;
    assign key[w*WordBits+:WordBits] = k_q;
  end

`ifdef TEACH
  /* verilator lint_off UNUSEDSIGNAL */
  logic [7:0] teach_loaded, teach_round, teach_block;
  /* verilator lint_on UNUSEDSIGNAL */
  logic       teach_last;
  assign teach_last = run && teach_round == 8'(Rounds - 1);
  teach_counter u_teach_loaded (
    .clk_i, .rst_i(rst_i || run), .event_i(key_valid_i), .count_o(teach_loaded)
  );
  teach_counter u_teach_round (.clk_i, .rst_i(!run), .event_i(1'b1), .count_o(teach_round));
  teach_counter u_teach_block (.clk_i, .rst_i, .event_i(teach_last), .count_o(teach_block));

  assign u_rounds.teach_busy  = run;
  assign u_rounds.teach_block = teach_block;
  assign u_rounds.teach_round = teach_round;
`endif

`ifndef SYNTHESIS
  lockstep_rules #(
    .KeyWords  (WideKey ? 1 : KeyWords),
    .DataWords (2),
    .KeyFirst  (WideKey ? 1 : 0),
    .DataFirst (WideKey ? 0 : KeyWords - 2),
    .QuietReset(!WideKey && KeyWords > 2)
  ) u_rules (.*);
`endif

endmodule
