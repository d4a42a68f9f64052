// Ascon-AEAD128 a byte at a time: eight S-boxes, and ports of 8 bits. It encrypts and decrypts,
// pads, and checks the tag. ascon_pkg has the labels, and ascon_control the phases.
//
// Every word is a ring that turns by a byte in every cycle, even while the core waits, so no
// flip-flop needs a mux or an enable. All work is done on the bytes that pass from the low end to
// the high end. A turn takes 8 cycles, and a key or block can begin only when a turn does.
//
// A round takes six turns. In the first, all columns pass the S-boxes. In each of the others, one
// word goes through the linear layer. That reads the word until the turn ends, so the new word
// collects in a spare register and moves home in the next turn.
module ascon_serial (
  input  logic       clk_i,
  input  logic       rst_i,
  input  logic       key_valid_i,
  output logic       key_ready_o,
  input  logic [7:0] key_i,
  input  logic       data_valid_i,
  output logic       data_ready_o,
  input  logic [7:0] data_i,
  input  logic [7:0] data_label_i,
  input  logic       decrypt_i,
  output logic       result_valid_o,
  output logic [7:0] result_o
);

  // Control

  logic [2:0] byte_q;     // the byte that is at the low end of every ring
  logic [4:0] mixing_q;   // a bit for each word, S0 highest: it goes through the linear layer
  logic       s4_away_q;  // the new S4 is still in the spare register
  logic       add_key_q;  // twelve rounds ended with the turn before
  logic [4:0] moving;     // a bit for each word: it moves home
  logic       turn_starts, turn_ends, round_ends, substitute;

  logic [3:0] round;
  logic [4:0] bytes;
  logic word, load_key, load_nonce, permute, absorb, replace, separate, key_before, key_after;
  logic show_text, show_tag, tag_matches, tag_is_right;

  assign turn_starts = byte_q == 3'd0;
  assign turn_ends   = byte_q == 3'd7;
  assign round_ends  = turn_ends && mixing_q[0];
  assign substitute  = permute && mixing_q == 5'b0;
  assign moving      = {mixing_q[3:0], s4_away_q};

  always_ff @(posedge clk_i) begin
    if (rst_i) begin
      byte_q    <= 3'd0;
      mixing_q  <= 5'b0;
      s4_away_q <= 1'b0;
      add_key_q <= 1'b0;
    end else begin
      byte_q <= byte_q + 3'd1;
      if (turn_ends) begin
        {mixing_q, s4_away_q} <= {substitute, mixing_q};
        add_key_q <= key_after && mixing_q[0];
      end
    end
  end

  ascon_control #(.RoundsPerStep(1)) u_control (
    .clk_i, .rst_i, .key_valid_i, .key_ready_o, .data_valid_i, .data_ready_o,
    .data_label_i, .decrypt_i, .result_valid_o,
    .word_starts_i (turn_starts),
    .word_ends_i   (turn_ends),
    .step_ends_i   (round_ends),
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
  logic [7:0]  k0, k1;

  assign k0 = k0_q[7:0];
  assign k1 = k1_q[7:0];

  always_ff @(posedge clk_i) begin
    k0_q <= {load_key && !word ? key_i : k0, k0_q[63:8]};
    k1_q <= {load_key && word ? key_i : k1, k1_q[63:8]};
  end

  // The bytes that leave the five words

  logic [63:0] s0_q, s1_q, s2_q, s3_q, s4_q, spare_q;
  logic [7:0]  x0, x1, x2, x3, x4, spare;

  assign spare = spare_q[7:0];

  // Only S4 moves home while other work goes on, so it does so here. The others do so below.
  assign {x0, x1, x2, x3} = {s0_q[7:0], s1_q[7:0], s2_q[7:0], s3_q[7:0]};
  assign x4 = moving[0] ? spare : s4_q[7:0];

  // The constant and the S-boxes, on eight columns

  logic [7:0]  constant;
  logic [39:0] after_constant, after_sboxes;

  assign constant       = ascon_pkg::round_constant(round);
  assign after_constant = {x0, x1, x2 ^ (turn_starts ? constant : 8'b0), x3, x4};

  ascon_sboxes #(.Columns(8)) u_sboxes (.words_i(after_constant), .words_o(after_sboxes));

  // The linear layer. It treats all bits of a ring alike, so its low byte is enough, and synthesis
  // makes gates for no more.

  /* verilator lint_off UNUSEDSIGNAL */
  logic [319:0] mixed;
  /* verilator lint_on UNUSEDSIGNAL */
  logic [7:0]   after_linear;

  assign mixed = ascon_pkg::linear_layer({s0_q, s1_q, s2_q, s3_q, s4_q});

  always_comb begin
    after_linear = 8'b0;
    for (int w = 0; w < 5; w++) after_linear = after_linear | (mixed[64*w+:8] & {8{mixing_q[w]}});
  end

  // A byte of the block meets a byte of the rate.

  logic [7:0] rate, absorbed, text;

  assign rate = word ? x1 : x0;

  ascon_absorb #(.Bytes(1)) u_absorb (
    .first_i  ({word, byte_q}),
    .bytes_i  (bytes),
    .replace_i(replace),
    .rate_i   (rate),
    .data_i   (data_i),
    .rate_o   (absorbed),
    .text_o   (text)
  );

  // The bytes that enter the five words

  logic [7:0] keyed2, keyed3, keyed4, iv;
  logic [7:0] b0, b1, b2, b3, b4;
  logic [7:0] y0, y1, y2, y3, y4;

  assign keyed2 = x2 ^ (k0 & {8{key_before}});
  assign keyed3 = x3 ^ (k1 & {8{key_before}}) ^ (k0 & {8{add_key_q}});
  assign keyed4 = x4 ^ (k1 & {8{add_key_q}}) ^ {separate, 7'b0};
  assign iv     = 8'(ascon_pkg::Iv >> {byte_q, 3'b0});

  assign {b0, b1, b2, b3, b4} = after_sboxes;

  assign y0 = substitute ? b0 : moving[4] ? spare : load_nonce ? iv : absorb && !word ? absorbed : x0;
  assign y1 = substitute ? b1 : moving[3] ? spare : load_nonce ? k0 : absorb && word ? absorbed : x1;
  assign y2 = substitute ? b2 : moving[2] ? spare : load_nonce ? k1 : keyed2;
  assign y3 = substitute ? b3 : moving[1] ? spare : load_nonce && !word ? data_i : keyed3;
  assign y4 = substitute ? b4 : load_nonce && word ? data_i : keyed4;

  logic [63:0] s0_d, s1_d, s2_d, s3_d, s4_d, spare_d;

  assign s0_d    = {y0, s0_q[63:8]};
  assign s1_d    = {y1, s1_q[63:8]};
  assign s2_d    = {y2, s2_q[63:8]};
  assign s3_d    = {y3, s3_q[63:8]};
  assign s4_d    = {y4, s4_q[63:8]};
  assign spare_d = {after_linear, spare_q[63:8]};

  always_ff @(posedge clk_i) begin
    s0_q    <= s0_d;
    s1_q    <= s1_d;
    s2_q    <= s2_d;
    s3_q    <= s3_d;
    s4_q    <= s4_d;
    spare_q <= spare_d;
  end

  // The result is all zeros unless it is valid, so that nothing of the state shows.

  logic [7:0] tag;

  assign tag         = word ? keyed4 : keyed3;
  assign tag_matches = tag == data_i;
  assign result_o    = (text & {8{show_text}}) | (tag & {8{show_tag}}) | 8'(tag_is_right);

`ifdef TEACH
  // The words with their turning undone, and the whole state as the round found it.
  /* verilator lint_off UNUSEDSIGNAL */
  logic [319:0] teach_state;
  /* verilator lint_on UNUSEDSIGNAL */
  logic [319:0] teach_before;

  assign teach_state = {
    ascon_pkg::rotate_right(s0_q, 64 - 8 * int'(byte_q)),
    ascon_pkg::rotate_right(s1_q, 64 - 8 * int'(byte_q)),
    ascon_pkg::rotate_right(s2_q, 64 - 8 * int'(byte_q)),
    ascon_pkg::rotate_right(s3_q, 64 - 8 * int'(byte_q)),
    ascon_pkg::rotate_right(s4_q, 64 - 8 * int'(byte_q))
  };

  always_ff @(posedge clk_i) begin
    if (substitute && turn_starts)
      teach_before <= {s0_q, s1_q, s2_q, s3_q, s4_away_q ? spare_q : s4_q};
  end

  round_probe #(.BlockBits(320), .KeyBits(8)) u_round_probe (
    .busy_i  (u_control.teach_busy),
    .done_i  (round_ends),
    .block_i (u_control.teach_block),
    .round_i (u_control.teach_round),
    .before_i(teach_before),
    .after_i ({s0_d, s1_d, s2_d, s3_d, spare_d}),
    .key_i   (constant)
  );
`endif

endmodule
