// Iterative SIMON whose round takes its key from the key window ("cache routing"). Encrypts and
// decrypts. After Wetzels and Bokslag 2016, sections 3.3.2 and, with InnerRegisters, 3.5.
//
// The key is held at the port. Every encryption expands it afresh and leaves the round keys in
// a RAM; a decryption feeds them back, last first, through the oldest word of the window. If the
// RAM has not seen this key yet, the core first runs a dummy encryption by itself.
//
// The last round drives the result port while the next block loads, so a block takes one cycle
// for each round and no more. With InnerRegisters, the authors' code takes one cycle more.
module simon_iter_cache #(
  parameter int WordBits       = 32,
  parameter int KeyWords       = 4,
  parameter int InnerRegisters = 0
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

  // Control

  logic                 busy_q, dummy_q, decrypt_q;
  logic                 filled_q;  // an encryption under this key has run, or is running
  logic                 primed_q;  // the RAM has also had a cycle to read
  logic [CountBits-1:0] round_q;
  logic                 last, free, looping, can_decrypt, needs_dummy, backwards, writing;

  assign last        = busy_q && round_q == LastRound;
  assign looping     = busy_q && !last;
  assign free        = !looping;
  assign can_decrypt = primed_q && !key_valid_i;
  assign needs_dummy = !busy_q && decrypt_i && (key_valid_i || !filled_q);
  assign backwards   = free ? decrypt_i && can_decrypt : decrypt_q;
  assign writing     = busy_q && !decrypt_q;

  assign key_ready_o    = !busy_q;
  assign data_ready_o   = free && (!decrypt_i || can_decrypt);
  assign result_valid_o = last && !dummy_q;

  always_ff @(posedge clk_i) begin
    if (rst_i) begin
      busy_q   <= 1'b0;
      filled_q <= 1'b0;
      primed_q <= 1'b0;
    end else begin
      if (free) busy_q <= data_valid_i && (data_ready_o || needs_dummy);
      filled_q <= busy_q || (filled_q && !key_valid_i);
      primed_q <= filled_q && !key_valid_i && !writing;
    end
    if (free) begin
      dummy_q   <= needs_dummy;
      decrypt_q <= backwards;
    end
    round_q <= free ? '0 : round_q + 1'b1;
  end

  // Round keys. One from the RAM passes two registers, so it is read two cycles ahead. Between
  // blocks the RAM waits at the last key, which a decryption needs first.

  logic [CountBits-1:0] address;
  logic [WordBits-1:0]  round_key, stored_key, first_word;

  always_comb begin
    if (writing) address = round_q;
    else if (free) address = data_valid_i && primed_q ? LastRound - 1'b1 : LastRound;
    else if (round_q == LastRound - 1'b1) address = LastRound;
    else address = CountBits'(Rounds - 3) - round_q;
  end

  assign first_word = backwards ? stored_key : key_i[0+:WordBits];

  simon_key_ram #(.WordBits(WordBits), .KeyWords(KeyWords)) u_keys (
    .clk_i,
    .load_i   (free || decrypt_q),
    .key_i    ({key_i[KeyWords*WordBits-1:WordBits], first_word}),
    .write_i  (writing),
    .read_i   (1'b1),
    .address_i(address),
    .cached_o (round_key),
    .stored_o (stored_key)
  );

  // Datapath

  logic [WordBits-1:0] x_q, y_q, x_d, y_d, x_load, y_load, x_next, y_next;

  simon_swap #(.WordBits(WordBits)) u_swap_in (
    .swap_i (decrypt_i),
    .block_i(data_i),
    .block_o({x_load, y_load})
  );

  assign {x_d, y_d} = looping ? {x_next, y_next} : {x_load, y_load};
  always_ff @(posedge clk_i) {x_q, y_q} <= {x_d, y_d};

  simon_split_round #(.WordBits(WordBits), .InnerRegisters(InnerRegisters)) u_round (
    .clk_i,
    .x_i  (x_q),
    .y_i  (y_q),
    .key_i(round_key),
    .x_o  (x_next),
    .y_o  (y_next)
  );

  simon_swap #(.WordBits(WordBits)) u_swap_out (
    .swap_i (decrypt_q),
    .block_i({x_next, y_next}),
    .block_o(result_o)
  );

`ifdef TEACH
  logic [7:0] teach_block;
  teach_counter u_teach_block (.clk_i, .rst_i, .event_i(result_valid_o), .count_o(teach_block));

  round_probe #(.BlockBits(2 * WordBits), .KeyBits(WordBits)) u_round_probe (
    .busy_i  (busy_q && !dummy_q),
    .done_i  (1'b1),
    .block_i (teach_block),
    .round_i (8'(round_q)),
    .before_i(decrypt_q ? {y_q, x_q} : {x_q, y_q}),
    .after_i (result_o),
    .key_i   (round_key)
  );
`endif

`ifndef SYNTHESIS
  held_key_rules #(.KeyBits(KeyWords * WordBits)) u_rules (.*);
`endif

endmodule
