// One share of the SIMON key schedule. The schedule is linear, so each share runs it alone, and
// only the first takes the round constants.
module simon_key_share #(
  parameter int WordBits = 32,
  parameter int KeyWords = 4,
  parameter bit First    = 1'b1
) (
  input  logic                         clk_i,
  input  logic                         load_i,   // wins over step_i
  input  logic                         step_i,
  input  logic [KeyWords*WordBits-1:0] key_i,
  input  logic                         z_i,
  output logic [WordBits-1:0]          oldest_o  // a share of k[i] after i steps
);

  // A key step always adds c ^ z. The other shares add c again, which leaves no gate behind.
  localparam logic [WordBits-1:0] Undo = {{(WordBits - 2) {!First}}, 2'b00};

  logic [WordBits-1:0] stepped, fresh;

  for (genvar w = 0; w < KeyWords; w++) begin : g_word
    logic [WordBits-1:0] k_q, k_d, shifted;

    if (w == KeyWords - 1) begin : g_newest
      assign shifted = fresh;
    end else begin : g_older
      assign shifted = g_word[w+1].k_q;
    end

    assign k_d = load_i ? key_i[w*WordBits+:WordBits] : shifted;
    always_ff @(posedge clk_i) if (load_i || step_i) k_q <= k_d;
  end

  simon_key_step #(.WordBits(WordBits), .KeyWords(KeyWords)) u_step (
    .oldest_i(g_word[0].k_q),
    .second_i(g_word[1].k_q),
    .newest_i(g_word[KeyWords-1].k_q),
    .z_i     (First && z_i),
    .key_o   (stepped)
  );

  assign fresh    = stepped ^ Undo;
  assign oldest_o = g_word[0].k_q;

endmodule
