// Basic SIMON: one round per cycle, with the key schedule beside it. Encrypts only.
module simon_basic #(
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
  output logic                         result_valid_o,
  output logic [2*WordBits-1:0]        result_o
);

  localparam int Rounds = simon_pkg::rounds(WordBits, KeyWords);
  localparam int CountBits = $clog2(Rounds);

  require #(.Holds(Rounds != 0), .Message("SIMON has no such size")) u_size ();

  logic                 busy, z;
  logic [CountBits-1:0] count;

  basic_control #(.CountBits(CountBits), .Last(CountBits'(Rounds - 1))) u_control (
    .busy_o(busy), .count_o(count), .next_count_i(count + 1'b1), .*
  );

  // The key schedule: a window of words, whose oldest is the round key.

  logic [WordBits-1:0] round_key;

  simon_z_table #(.WordBits(WordBits), .KeyWords(KeyWords)) u_z (.step_i(count), .z_o(z));

  simon_key_window #(.WordBits(WordBits), .KeyWords(KeyWords)) u_key (
    .clk_i, .load_i(!busy), .step_i(1'b1), .key_i, .z_i(z), .oldest_o(round_key)
  );

  // The round. Between blocks the registers follow the ports, which saves an enable on every bit.

  logic [WordBits-1:0] x_q, y_q, x_d, y_d, x_next, y_next;

  simon_round #(.WordBits(WordBits)) u_round (
    .x_i(x_q), .y_i(y_q), .key_i(round_key), .x_o(x_next), .y_o(y_next)
  );

  assign {x_d, y_d} = busy ? {x_next, y_next} : data_i;
  assign result_o   = {x_q, y_q};

  always_ff @(posedge clk_i) {x_q, y_q} <= {x_d, y_d};

`ifdef TEACH
  round_probe #(.BlockBits(2 * WordBits), .KeyBits(WordBits)) u_round_probe (
    .busy_i  (busy),
    .done_i  (1'b1),
    .block_i (u_control.teach_block),
    .round_i (u_control.teach_round),
    .before_i({x_q, y_q}),
    .after_i ({x_next, y_next}),
    .key_i   (round_key)
  );

  key_probe #(.ConstantBits(WordBits)) u_key_probe (
    .busy_i    (busy),
    .done_i    (count < CountBits'(Rounds - KeyWords)),
    .step_i    (8'(count)),
    .constant_i(u_key.u_step.constant)
  );
`endif

endmodule
