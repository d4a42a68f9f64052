// The last KeyWords round keys, in a shift register that loads a whole key at once.
// Each step drops the oldest word and appends a new one.
module simon_key_window #(
  parameter int WordBits = 32,
  parameter int KeyWords = 4
) (
  input  logic                         clk_i,
  input  logic                         load_i,   // wins over step_i
  input  logic                         step_i,
  input  logic [KeyWords*WordBits-1:0] key_i,
  input  logic                         z_i,
  output logic [WordBits-1:0]          oldest_o  // k[i] after i steps
);

  logic [WordBits-1:0] fresh;
  logic                enable;

  assign enable = load_i || step_i;

  for (genvar w = 0; w < KeyWords; w++) begin : g_word
    logic [WordBits-1:0] k_q, k_d, shifted;

    if (w == KeyWords - 1) begin : g_newest
      assign shifted = fresh;
    end else begin : g_older
      assign shifted = g_word[w+1].k_q;
    end

    assign k_d = load_i ? key_i[w*WordBits+:WordBits] : shifted;
    always_ff @(posedge clk_i) if (enable) k_q <= k_d;
  end

  simon_key_step #(.WordBits(WordBits), .KeyWords(KeyWords)) u_step (
    .oldest_i(g_word[0].k_q),
    .second_i(g_word[1].k_q),
    .newest_i(g_word[KeyWords-1].k_q),
    .z_i,
    .key_o   (fresh)
  );

  assign oldest_o = g_word[0].k_q;

endmodule
