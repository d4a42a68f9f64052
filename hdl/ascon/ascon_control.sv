// The phases of Ascon-AEAD128, for all of its cores. A key or block is two words of 64 bits. The
// datapath says how long a word and a round take.
//
// A message is a nonce, any associated data, text, and a tag. A block of text with fewer than 16
// bytes is the last, so finalisation starts at once, and the tag's block is taken after it.
module ascon_control #(
  parameter int RoundsPerStep = 1
) (
  input  logic       clk_i,
  input  logic       rst_i,
  input  logic       key_valid_i,
  output logic       key_ready_o,
  input  logic       data_valid_i,
  output logic       data_ready_o,
  input  logic [7:0] data_label_i,
  input  logic       decrypt_i,
  output logic       result_valid_o,

  // From the datapath
  input logic word_starts_i,  // the first cycle that a word can move in
  input logic word_ends_i,    // and the last
  input logic step_ends_i,    // the last cycle of RoundsPerStep rounds
  input logic tag_matches_i,  // the bits on data_i are those of the true tag

  // To the datapath
  output logic       word_o,         // 0 for the first word of a key or block, 1 for the second
  output logic [3:0] round_o,        // 0 to 11
  output logic [4:0] bytes_o,        // of the block that is absorbed
  output logic       load_key_o,
  output logic       load_nonce_o,
  output logic       permute_o,
  output logic       absorb_o,
  output logic       replace_o,      // what is absorbed is ciphertext
  output logic       separate_o,     // flip the top bit of S4: the text begins
  output logic       key_before_o,   // finalisation follows: add the key to S2 and S3
  output logic       key_after_o,    // twelve rounds end: add the key to S3 and S4
  output logic       show_text_o,
  output logic       show_tag_o,
  output logic       tag_is_right_o  // high with the last bits of a right tag
);

  typedef enum logic [2:0] {
    Idle,        // takes the beginning of a key or a nonce
    Key,
    Nonce,
    Initialise,  // twelve rounds
    Absorb,      // takes a block of associated data or text
    Permute,     // eight rounds
    Finalise,    // twelve rounds
    Tag
  } phase_e;

  localparam logic [3:0] LastStep = 4'(12 - RoundsPerStep);
  // Rounds go in steps, so the counter's low bits are zeros and need no flip-flops.
  localparam logic [3:0] CountedBits = 4'(16 - RoundsPerStep);

  phase_e     phase_q, phase_d;
  logic [3:0] round_q;
  logic       word_q;
  logic       midword_q;  // a word has begun to move
  logic       alone_q;    // the nonce came alone, so no further block will
  logic       decrypt_q;
  logic       text_q;     // the text has begun
  logic       match_q;    // the received tag is right so far

  // Words

  logic [2:0] kind;
  logic       in_step, wants_block, block_moves, word_ends, block_ends;

  assign kind    = data_label_i[2:0];
  assign in_step = word_starts_i || midword_q;

  assign wants_block = phase_q == Absorb || phase_q == Tag;
  assign block_moves = wants_block && in_step && (alone_q || data_valid_i);

  // A key goes before a nonce that is offered with it.
  assign key_ready_o = in_step && (phase_q == Idle || phase_q == Key);
  assign data_ready_o = in_step &&
      ((phase_q == Idle && !key_valid_i) || phase_q == Nonce || (wants_block && !alone_q));

  assign load_key_o   = key_valid_i && key_ready_o;
  assign load_nonce_o = data_valid_i && data_ready_o && !wants_block;

  logic word_moves;
  assign word_moves = load_key_o || load_nonce_o || block_moves;
  assign word_ends  = word_moves && word_ends_i;
  assign word_o     = word_q;

  // Absorbing. After a nonce alone, the core makes up the empty text, which is one word of padding.

  logic is_text, is_last_word, is_last_text;

  assign bytes_o      = alone_q ? 5'd0 : data_label_i[7:3];
  assign is_text      = alone_q || kind == ascon_pkg::Text;
  assign is_last_text = is_text && !bytes_o[4];
  assign is_last_word = word_q || (alone_q && phase_q == Absorb);
  assign block_ends   = word_ends && is_last_word;

  assign absorb_o     = block_moves && phase_q == Absorb;
  assign replace_o    = is_text && decrypt_q;
  assign separate_o   = absorb_o && is_text && !text_q && word_ends_i;
  assign key_before_o = absorb_o && is_last_text && is_last_word;

  // Rounds

  logic last_step, rounds_end;

  assign permute_o   = phase_q == Initialise || phase_q == Permute || phase_q == Finalise;
  assign round_o     = round_q & CountedBits;
  assign last_step   = round_o == LastStep;
  assign rounds_end  = last_step && step_ends_i;
  assign key_after_o = last_step && (phase_q == Initialise || phase_q == Finalise);

  // Results. Whoever decrypts learns only whether the tag was right.

  logic tag_moves;

  assign tag_moves      = block_moves && phase_q == Tag;
  assign show_text_o    = absorb_o && is_text && !alone_q;
  assign show_tag_o     = tag_moves && !decrypt_q;
  assign tag_is_right_o = tag_moves && decrypt_q && block_ends && match_q && tag_matches_i;
  assign result_valid_o = show_text_o || tag_moves;

  always_comb begin
    phase_d = phase_q;
    case (phase_q)
      Idle: begin
        if (load_key_o) phase_d = Key;
        else if (load_nonce_o) phase_d = Nonce;
      end
      Key:        if (block_ends) phase_d = Idle;
      Nonce:      if (block_ends) phase_d = Initialise;
      Initialise: if (rounds_end) phase_d = Absorb;
      Absorb: begin
        if (block_ends && is_last_text) phase_d = Finalise;
        else if (block_ends) phase_d = Permute;
      end
      Permute:    if (rounds_end) phase_d = Absorb;
      Finalise:   if (rounds_end) phase_d = Tag;
      Tag:        if (block_ends) phase_d = Idle;
    endcase
  end

  always_ff @(posedge clk_i) begin
    if (rst_i) begin
      phase_q   <= Idle;
      word_q    <= 1'b0;
      midword_q <= 1'b0;
    end else begin
      phase_q   <= phase_d;
      midword_q <= word_moves && !word_ends_i;
      if (word_ends) word_q <= !is_last_word;
    end

    // Eight rounds are the last eight of the twelve.
    if (!permute_o) round_q <= phase_d == Permute ? 4'd4 : 4'd0;
    else if (step_ends_i) round_q <= round_o + 4'(RoundsPerStep);

    if (load_nonce_o) begin
      alone_q   <= kind == ascon_pkg::NonceAlone;
      decrypt_q <= kind != ascon_pkg::NonceAlone && decrypt_i;
      text_q    <= 1'b0;
      match_q   <= 1'b1;
    end else begin
      if (separate_o) text_q <= 1'b1;
      if (tag_moves && !tag_matches_i) match_q <= 1'b0;
    end
  end

`ifndef SYNTHESIS
  ascon_rules u_rules (
    .clk_i, .rst_i, .data_label_i,
    .begun_i     (midword_q),
    .moves_i     (word_moves),
    .block_ends_i(block_ends && data_valid_i && data_ready_o)
  );
  kept_key_rules u_key_rules (
    .clk_i, .rst_i, .key_valid_i, .key_ready_o, .data_valid_i, .data_ready_o, .direction_i(1'b0)
  );
`endif

`ifdef TEACH
  // Rounds belong to the block before them, but a message's finalisation belongs to its tag. They are
  // numbered 0 to 11 in initialisation, 12 to 23 in finalisation, and 24 to 31 after a block.
  logic [7:0] teach_taken, teach_block, teach_round;
  logic       teach_busy;

  teach_counter u_teach_taken (
    .clk_i, .rst_i, .event_i(block_ends && data_valid_i && data_ready_o), .count_o(teach_taken)
  );

  assign teach_busy  = permute_o || (alone_q && phase_q == Absorb);
  assign teach_block = phase_q == Finalise && !alone_q ? teach_taken : teach_taken - 8'd1;
  assign teach_round = phase_q == Initialise ? 8'(round_o)
                     : phase_q == Finalise   ? 8'(round_o) + 8'd12
                     : phase_q == Permute    ? 8'(round_o) + 8'd20
                     : 8'd12;
`endif

endmodule
