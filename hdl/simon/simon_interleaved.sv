// Iterative SIMON with a true pipeline inside the round. Encrypts and decrypts.
// It finishes what Wetzels and Bokslag 2016 leave open in sections 3.5 and 5; the design is ours.
//
// The round is a ring of two stages, both on the rising edge. A round needs the one before it,
// so one block can fill only one stage at a time; a second block fills the other. Each block
// carries its own round number and direction. All take equally long, so they leave in order.
//
// A new key waits until the ring is empty, is expanded into a RAM, and is then kept.
module simon_interleaved #(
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
  localparam int CountBits = $clog2(Rounds);
  localparam logic [CountBits-1:0] LastRound = CountBits'(Rounds - 1);

  require #(.Holds(Rounds != 0), .Message("SIMON has no such size")) u_size ();

  // Control. Stage a computes phi and gamma, and stage b their XOR.

  logic                 expanding_q, a_valid_q, b_valid_q, a_decrypt_q, b_decrypt_q;
  logic [CountBits-1:0] a_round_q, b_round_q, a_round_d;
  logic                 a_valid_d, a_decrypt_d, again, new_key, start;

  assign result_valid_o = b_valid_q && b_round_q == LastRound;
  assign again          = b_valid_q && !result_valid_o;
  assign key_ready_o    = !expanding_q && !a_valid_q && !b_valid_q;
  assign data_ready_o   = !expanding_q && !again && !key_valid_i;
  assign new_key        = key_valid_i && key_ready_o;
  assign start          = data_valid_i && data_ready_o;

  assign a_valid_d   = again || start;
  assign a_decrypt_d = again ? b_decrypt_q : decrypt_i;
  assign a_round_d   = again ? b_round_q + 1'b1 : '0;

  always_ff @(posedge clk_i) begin
    if (rst_i) begin
      expanding_q <= 1'b0;
      a_valid_q   <= 1'b0;
      b_valid_q   <= 1'b0;
    end else begin
      expanding_q <= expanding_q ? a_round_q != LastRound : new_key;
      a_valid_q   <= a_valid_d;
      b_valid_q   <= a_valid_q;
    end
    // The ring is empty during an expansion, which borrows the counter of stage a.
    a_round_q   <= expanding_q ? a_round_q + 1'b1 : a_round_d;
    b_round_q   <= a_round_q;
    a_decrypt_q <= a_decrypt_d;
    b_decrypt_q <= a_decrypt_q;
  end

  // Round keys. The RAM reads for the block that is about to enter stage a.

  logic [CountBits-1:0] address;
  logic [WordBits-1:0]  round_key;

  assign address = expanding_q ? a_round_q : a_decrypt_d ? LastRound - a_round_d : a_round_d;

  simon_key_ram #(.WordBits(WordBits), .KeyWords(KeyWords)) u_keys (
    .clk_i,
    .load_i   (new_key),
    .key_i,
    .write_i  (expanding_q),
    .read_i   (a_valid_d),
    .address_i(address),
    /* verilator lint_off PINCONNECTEMPTY */
    .cached_o (),
    /* verilator lint_on PINCONNECTEMPTY */
    .stored_o (round_key)
  );

  // Datapath

  logic [WordBits-1:0]   x_q, y_q, x_d, y_d, phi, gamma, carried;
  logic [WordBits-1:0]   phi_q, gamma_q, carried_q, psi;
  logic [2*WordBits-1:0] loaded;

  simon_swap #(.WordBits(WordBits)) u_swap_in (
    .swap_i(decrypt_i), .block_i(data_i), .block_o(loaded)
  );

  assign {x_d, y_d} = again ? {psi, carried_q} : loaded;

  simon_half_round #(.WordBits(WordBits)) u_half (
    .x_i    (x_q),
    .y_i    (y_q),
    .key_i  (round_key),
    .phi_o  (phi),
    .gamma_o(gamma),
    .y_o    (carried)
  );

  always_ff @(posedge clk_i) begin
    {x_q, y_q}                  <= {x_d, y_d};
    {phi_q, gamma_q, carried_q} <= {phi, gamma, carried};
  end

  assign psi = phi_q ^ gamma_q;

  simon_swap #(.WordBits(WordBits)) u_swap_out (
    .swap_i (b_decrypt_q),
    .block_i({psi, carried_q}),
    .block_o(result_o)
  );

`ifdef TEACH
  logic [7:0]            teach_started, teach_a_block, teach_b_block;
  logic [2*WordBits-1:0] teach_a_before, teach_b_before;
  logic [WordBits-1:0]   teach_b_key;

  teach_counter u_teach_block (.clk_i, .rst_i, .event_i(start), .count_o(teach_started));

  assign teach_a_before = a_decrypt_q ? {y_q, x_q} : {x_q, y_q};

  always_ff @(posedge clk_i) begin
    teach_a_block  <= again ? teach_b_block : teach_started;
    teach_b_block  <= teach_a_block;
    teach_b_before <= teach_a_before;
    teach_b_key    <= round_key;
  end

  for (genvar b = 0; b < 2; b++) begin : g_teach
    round_probe #(.BlockBits(2 * WordBits), .KeyBits(WordBits)) u_round_probe (
      .busy_i  (b == 1 ? b_valid_q : a_valid_q),
      .done_i  (b == 1),
      .block_i (b == 1 ? teach_b_block : teach_a_block),
      .round_i (b == 1 ? 8'(b_round_q) : 8'(a_round_q)),
      .before_i(b == 1 ? teach_b_before : teach_a_before),
      .after_i (result_o),
      .key_i   (b == 1 ? teach_b_key : round_key)
    );
  end
`endif

`ifndef SYNTHESIS
  kept_key_rules u_rules (.direction_i(1'b0), .*);
`endif

endmodule
