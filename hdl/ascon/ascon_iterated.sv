// Ascon-AEAD128 with one, two or four rounds per cycle, and ports of 64 bits. It encrypts and
// decrypts, pads, and checks the tag. ascon_pkg has the labels, and ascon_control the phases.
//
// A word of text leaves in the cycle in which it comes. The key is added in cycles that have other
// work, so a message takes only the cycles of its words and its rounds.
module ascon_iterated #(
  parameter int RoundsPerCycle = 1
) (
  input  logic        clk_i,
  input  logic        rst_i,
  input  logic        key_valid_i,
  output logic        key_ready_o,
  input  logic [63:0] key_i,
  input  logic        data_valid_i,
  output logic        data_ready_o,
  input  logic [63:0] data_i,
  input  logic [7:0]  data_label_i,
  input  logic        decrypt_i,
  output logic        result_valid_o,
  output logic [63:0] result_o
);

  require #(
    .Holds  (RoundsPerCycle == 1 || RoundsPerCycle == 2 || RoundsPerCycle == 4),
    .Message("RoundsPerCycle must be 1, 2 or 4")
  ) u_legal ();

  // Control

  logic [3:0] round;
  logic [4:0] bytes;
  logic word, load_key, load_nonce, permute, absorb, replace, separate, key_before, key_after;
  logic show_text, show_tag, tag_matches, tag_is_right;

  ascon_control #(.RoundsPerStep(RoundsPerCycle)) u_control (
    .clk_i, .rst_i, .key_valid_i, .key_ready_o, .data_valid_i, .data_ready_o,
    .data_label_i, .decrypt_i, .result_valid_o,
    .word_starts_i (1'b1),
    .word_ends_i   (1'b1),
    .step_ends_i   (1'b1),
    .tag_matches_i (tag_matches),
    .word_o        (word),
    .round_o       (round),
    .bytes_o       (bytes),
    .load_key_o    (load_key),
    .load_nonce_o  (load_nonce),
    .permute_o     (permute),
    .absorb_o      (absorb),
    .replace_o     (replace),
    .separate_o    (separate),
    .key_before_o  (key_before),
    .key_after_o   (key_after),
    .show_text_o   (show_text),
    .show_tag_o    (show_tag),
    .tag_is_right_o(tag_is_right)
  );

  // The key

  logic [63:0] k0_q, k1_q;

  always_ff @(posedge clk_i) begin
    if (load_key && !word) k0_q <= ascon_pkg::swap_bytes(key_i);
    if (load_key && word) k1_q <= ascon_pkg::swap_bytes(key_i);
  end

  // The rounds

  logic [63:0]  s0_q, s1_q, s2_q, s3_q, s4_q;
  logic [319:0] state, permuted;

  assign state = {s0_q, s1_q, s2_q, s3_q, s4_q};

  for (genvar r = 0; r < RoundsPerCycle; r++) begin : g_round
    logic [3:0]   number;
    logic [319:0] state_in, state_out;

    assign number = round | 4'(r);

    if (r == 0) begin : g_first
      assign state_in = state;
    end else begin : g_later
      assign state_in = g_round[r-1].state_out;
    end

    ascon_round u_round (.round_i(number), .state_i(state_in), .state_o(state_out));

`ifdef TEACH
    logic [7:0] teach_round;
    assign teach_round = u_control.teach_round + 8'(r);

    round_probe #(.BlockBits(320), .KeyBits(8)) u_round_probe (
      .busy_i  (u_control.teach_busy),
      .done_i  (permute),
      .block_i (u_control.teach_block),
      .round_i (teach_round),
      .before_i(state_in),
      .after_i (state_out),
      .key_i   (u_round.constant)
    );
`endif
  end

  assign permuted = g_round[RoundsPerCycle-1].state_out;

  // A word of the block meets a word of the rate.

  logic [63:0] data, rate, absorbed, text;

  assign data = ascon_pkg::swap_bytes(data_i);
  assign rate = word ? s1_q : s0_q;

  ascon_absorb #(.Bytes(8)) u_absorb (
    .first_i  ({word, 3'b0}),
    .bytes_i  (bytes),
    .replace_i(replace),
    .rate_i   (rate),
    .data_i   (data),
    .rate_o   (absorbed),
    .text_o   (text)
  );

  // The state

  logic [63:0] p0, p1, p2, p3, p4;
  logic [63:0] s0_d, s1_d, s2_d, s3_d, s4_d;

  assign {p0, p1, p2, p3, p4} = permuted;

  always_comb begin
    {s0_d, s1_d, s2_d, s3_d, s4_d} = state;
    if (permute) begin
      {s0_d, s1_d, s2_d, s3_d} = {p0, p1, p2, p3};
      s4_d = p4 ^ (k1_q & {64{key_after}});
    end else if (load_nonce) begin
      {s0_d, s1_d, s2_d} = {ascon_pkg::Iv, k0_q, k1_q};
      if (word) s4_d = data;
      else s3_d = data;
    end else if (absorb) begin
      if (word) s1_d = absorbed;
      else s0_d = absorbed;
    end
    s2_d = s2_d ^ (k0_q & {64{key_before}});
    s3_d = s3_d ^ ((k1_q & {64{key_before}}) | (k0_q & {64{key_after}}));
    s4_d = s4_d ^ {separate, 63'b0};
  end

  always_ff @(posedge clk_i) begin
    s0_q <= s0_d;
    s1_q <= s1_d;
    s2_q <= s2_d;
    s3_q <= s3_d;
    s4_q <= s4_d;
  end

  // The result is all zeros unless it is valid, so that nothing of the state shows.

  logic [63:0] tag, shown;

  assign tag         = word ? s4_q : s3_q;
  assign tag_matches = tag == data;
  assign shown       = (text & {64{show_text}}) | (tag & {64{show_tag}});
  assign result_o    = ascon_pkg::swap_bytes(shown) | 64'(tag_is_right);

endmodule
