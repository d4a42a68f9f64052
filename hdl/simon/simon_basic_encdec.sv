// Basic SIMON that also decrypts, with no key RAM. basic_encdec_control gives the timing.
//
// The same round decrypts, if the halves are exchanged on the way in and out. The same key step
// runs the schedule backwards, once the window's words stand in reverse and two taps are exchanged.
module simon_basic_encdec #(
  parameter int WordBits = 32,
  parameter int KeyWords = 4
) (
  input  logic                         clk_i,
  input  logic                         rst_i,
  input  logic                         key_valid_i,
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
  localparam int Steps = Rounds - KeyWords;  // of the key schedule
  localparam int CountBits = $clog2(Rounds);

  require #(.Holds(Rounds != 0), .Message("SIMON has no such size")) u_size ();

  logic                 busy, stepping, backward, turn, z;
  logic [CountBits-1:0] count;

  // The turn has a cycle of its own, after the last step. On the way back the count passes 0.
  basic_encdec_control #(
    .CountBits(CountBits),
    .Last     (CountBits'(Rounds - 1)),
    .Turn     (CountBits'(Steps)),
    .BackFirst(CountBits'(Steps - 1)),
    .BackLast (CountBits'(Steps - Rounds))
  ) u_control (
    .busy_o(busy), .stepping_o(stepping), .backward_o(backward), .count_o(count), .*
  );

  assign turn = stepping && data_ready_o;

  // The key schedule

  logic [WordBits-1:0] round_key, second, newest, fresh;

  for (genvar w = 0; w < KeyWords; w++) begin : g_word
    logic [WordBits-1:0] k_q, k_d, shifted, k_next;

    if (w == KeyWords - 1) begin : g_newest
      assign shifted = fresh;
    end else begin : g_older
      assign shifted = g_word[w+1].k_q;
    end

    assign k_next = turn ? g_word[KeyWords-1-w].k_q : shifted;
    assign k_d    = stepping ? k_next : key_i[w*WordBits+:WordBits];
    always_ff @(posedge clk_i) k_q <= k_d;
  end

  assign round_key = g_word[0].k_q;
  assign second    = backward ? g_word[KeyWords-1].k_q : g_word[1].k_q;
  assign newest    = backward ? g_word[1].k_q : g_word[KeyWords-1].k_q;

  simon_z_table #(.WordBits(WordBits), .KeyWords(KeyWords)) u_z (.step_i(count), .z_o(z));

  simon_key_step #(.WordBits(WordBits), .KeyWords(KeyWords)) u_step (
    .oldest_i(round_key), .second_i(second), .newest_i(newest), .z_i(z), .key_o(fresh)
  );

  // The round

  logic [2*WordBits-1:0] block;
  logic [WordBits-1:0]   x_q, y_q, x_d, y_d, x_next, y_next;

  simon_swap #(.WordBits(WordBits)) u_swap_in (.swap_i(turn), .block_i(data_i), .block_o(block));

  simon_round #(.WordBits(WordBits)) u_round (
    .x_i(x_q), .y_i(y_q), .key_i(round_key), .x_o(x_next), .y_o(y_next)
  );

  assign {x_d, y_d} = busy ? {x_next, y_next} : block;

  always_ff @(posedge clk_i) {x_q, y_q} <= {x_d, y_d};

  simon_swap #(.WordBits(WordBits)) u_swap_out (
    .swap_i(backward), .block_i({x_q, y_q}), .block_o(result_o)
  );

`ifdef TEACH
  round_probe #(.BlockBits(2 * WordBits), .KeyBits(WordBits)) u_round_probe (
    .busy_i  (busy),
    .done_i  (1'b1),
    .block_i (u_control.teach_block),
    .round_i (u_control.teach_round),
    .before_i(result_o),
    .after_i (backward ? {y_next, x_next} : {x_next, y_next}),
    .key_i   (round_key)
  );

  key_probe #(.ConstantBits(WordBits)) u_key_probe (
    .busy_i    (stepping),
    .done_i    (count < CountBits'(Steps)),
    .step_i    (8'(count)),
    .constant_i(u_step.constant)
  );
`endif

endmodule
