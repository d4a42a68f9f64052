// Safe ports for any bare core. A bare core saves gates by trusting its driver: this is that
// driver. It takes whole keys and blocks at any time, and looks at a port only in a handshake.
// A block uses the last key accepted in an earlier cycle, and waits if there is none.
//
// Most cores cannot be stalled. So a block is accepted only when there is room for its result.
module cipher_shell #(
  parameter int KeyBits   = 128,
  parameter int BlockBits = 64,

  // The core's words, and where each sits in its value: a byte for each, the first word's leftmost.
  parameter int KeyWidth    = KeyBits,
  parameter int DataWidth   = BlockBits,
  parameter int ResultWidth = BlockBits,
  parameter logic [8*(KeyBits/KeyWidth)-1:0]      KeyOffsets    = '0,
  parameter logic [8*(BlockBits/DataWidth)-1:0]   DataOffsets   = '0,
  parameter logic [8*(BlockBits/ResultWidth)-1:0] ResultOffsets = '0,

  // With none of these three, the core keeps its key until it gets another.
  parameter bit KeyResent = 1'b0,  // the key comes with every block
  parameter bit KeyHeld   = 1'b0,  // the key stays on its port while it is in use; needs KeyCopy
  parameter bit KeyFixed  = 1'b0,  // the key is in a ROM, and is RomKey
  parameter logic [KeyBits-1:0] RomKey = '0,

  parameter int KeyLead          = 0,     // words of the key before the first word of data
  parameter bit Decrypts         = 1'b0,
  parameter bit DirectionWithKey = 1'b0,  // a change of direction needs the key again
  parameter bit Stalls           = 1'b0,  // the core waits for core_result_ready_o

  // These two trade area for rate.
  parameter int Blocks  = 1,    // how many may be under way, from acceptance to delivery
  parameter bit KeyCopy = 1'b0  // a second key register takes a key while the first is in use
) (
  input  logic                   clk_i,
  input  logic                   rst_i,
  input  logic                   key_valid_i,
  output logic                   key_ready_o,
  input  logic [KeyBits-1:0]     key_i,
  input  logic                   data_valid_i,
  output logic                   data_ready_o,
  input  logic [BlockBits-1:0]   data_i,
  input  logic                   decrypt_i,
  output logic                   result_valid_o,
  input  logic                   result_ready_i,
  output logic [BlockBits-1:0]   result_o,

  output logic                   core_key_valid_o,
  input  logic                   core_key_ready_i,
  output logic [KeyWidth-1:0]    core_key_o,
  output logic                   core_data_valid_o,
  input  logic                   core_data_ready_i,
  output logic [DataWidth-1:0]   core_data_o,
  output logic                   core_decrypt_o,
  input  logic                   core_result_valid_i,
  output logic                   core_result_ready_o,
  input  logic [ResultWidth-1:0] core_result_i
);

  localparam int KeyWords = KeyBits / KeyWidth;
  localparam int DataWords = BlockBits / DataWidth;
  localparam int ResultWords = BlockBits / ResultWidth;
  localparam int KeyWordBits = KeyWords > 1 ? $clog2(KeyWords) : 1;
  localparam int PendingBits = $clog2(Blocks + 1);

  // The words that move to and from the core

  logic                   key_moves, data_moves, result_moves;
  logic                   key_ends, data_ends, result_ends;  // the last word moves
  logic [KeyWordBits-1:0] key_words_sent;

  assign key_moves    = core_key_valid_o && core_key_ready_i;
  assign data_moves   = core_data_valid_o && core_data_ready_i;
  assign result_moves = core_result_valid_i && core_result_ready_o;

  shell_counter #(.Steps(KeyWords)) u_key_words (
    .clk_i,
    .rst_i,
    .step_i (key_moves),
    .count_o(key_words_sent),
    .wraps_o(key_ends)
  );

  /* verilator lint_off PINCONNECTEMPTY */
  shell_counter #(.Steps(DataWords)) u_data_words (
    .clk_i,
    .rst_i,
    .step_i (data_moves),
    .count_o(),
    .wraps_o(data_ends)
  );

  shell_counter #(.Steps(ResultWords)) u_result_words (
    .clk_i,
    .rst_i,
    .step_i (result_moves),
    .count_o(),
    .wraps_o(result_ends)
  );
  /* verilator lint_on PINCONNECTEMPTY */

  // Control

  logic                   keyed_q;                // a key has come since the reset
  logic                   key_new_q;              // no block has used it yet
  logic                   key_due_q, data_due_q;  // the core has yet to take these
  logic                   decrypt_q;
  logic [PendingBits-1:0] pending_q;              // blocks under way

  logic key_taken, block_taken, result_taken, key_refused, block_refused;
  logic core_served, room, blocks_turn, key_usable, key_free, reverses, needs_key;

  assign key_taken    = key_valid_i && key_ready_o;
  assign block_taken  = data_valid_i && data_ready_o;
  assign result_taken = result_valid_o && result_ready_i;

  // What the core cannot do is never accepted, so it never gets a wrong answer.
  assign key_refused   = KeyFixed && key_valid_i && key_i != RomKey;
  assign block_refused = !Decrypts && data_valid_i && decrypt_i;

  // The core takes the last of the block before in this cycle, or has taken it.
  assign core_served = (!key_due_q || key_ends) && (!data_due_q || data_ends);

  // A held key must not change under the blocks in flight.
  assign room = KeyHeld && key_new_q ? pending_q == '0 : pending_q != PendingBits'(Blocks);

  // Keys and blocks that are on offer together take turns, so neither can shut the other out.
  assign blocks_turn = key_new_q && data_valid_i;

  always_comb begin
    if (KeyFixed) key_usable = !key_refused;
    else if (KeyCopy) key_usable = keyed_q;
    else key_usable = key_new_q || (keyed_q && !key_valid_i);
  end

  always_comb begin
    if (KeyFixed) key_free = !key_refused;
    else if (KeyCopy) key_free = !blocks_turn || data_ready_o;
    else key_free = !blocks_turn && !key_due_q;
  end

  assign key_ready_o  = !rst_i && key_free;
  assign data_ready_o = !rst_i && key_usable && core_served && room && !block_refused;

  assign reverses  = DirectionWithKey && decrypt_i != decrypt_q;
  assign needs_key = !KeyFixed && (KeyResent || key_new_q || reverses);

  always_ff @(posedge clk_i) begin
    if (rst_i) begin
      keyed_q    <= 1'b0;
      key_new_q  <= 1'b0;
      key_due_q  <= 1'b0;
      data_due_q <= 1'b0;
      decrypt_q  <= 1'b0;
      pending_q  <= '0;
    end else begin
      keyed_q    <= key_taken || keyed_q;
      key_new_q  <= key_taken || (key_new_q && !block_taken);
      key_due_q  <= block_taken ? needs_key : key_due_q && !key_ends;
      data_due_q <= block_taken || (data_due_q && !data_ends);
      pending_q  <= pending_q + PendingBits'(block_taken) - PendingBits'(result_taken);
      if (block_taken) decrypt_q <= Decrypts && decrypt_i;
    end
  end

  assign core_key_valid_o  = !rst_i && key_due_q;
  assign core_data_valid_o = !rst_i && data_due_q &&
                             (!core_key_valid_o || int'(key_words_sent) >= KeyLead);
  assign core_decrypt_o    = decrypt_q;

  // The key

  if (KeyFixed) begin : g_no_key
    assign core_key_o = '0;
  end else begin : g_key
    logic [KeyWidth-1:0] word;

    shell_key #(.KeyBits(KeyBits), .Width(KeyWidth), .Offsets(KeyOffsets), .Copy(KeyCopy)) u_key (
      .clk_i,
      .load_i(key_taken),
      .key_i,
      .copy_i(block_taken),
      .step_i(key_moves),
      .word_o(word)
    );

    assign core_key_o = KeyHeld || core_key_valid_o ? word : '0;
  end

  // The block. These two functions are only wiring: a register has the first word lowest.

  function automatic logic [BlockBits-1:0] to_words(input logic [BlockBits-1:0] block);
    for (int w = 0; w < DataWords; w++) begin
      to_words[w*DataWidth+:DataWidth] = DataWidth'(block >> DataOffsets[8*(DataWords-1-w)+:8]);
    end
  endfunction

  function automatic logic [BlockBits-1:0] from_words(input logic [BlockBits-1:0] words);
    from_words = '0;
    for (int w = 0; w < ResultWords; w++) begin
      from_words |= BlockBits'(words[w*ResultWidth+:ResultWidth])
                    << ResultOffsets[8*(ResultWords-1-w)+:8];
    end
  endfunction

  logic [BlockBits-1:0]             block_q;
  logic [ResultWidth+BlockBits-1:0] topped;

  // Words leave at the bottom. With one block under way, its result comes in at the top.
  assign topped = {core_result_i, block_q};

  always_ff @(posedge clk_i) begin
    if (block_taken) block_q <= to_words(data_i);
    else if (Blocks == 1 && result_moves) block_q <= BlockBits'(topped >> ResultWidth);
    else if (DataWords > 1 && data_moves) block_q <= BlockBits'(topped >> DataWidth);
  end

  assign core_data_o = core_data_valid_o ? block_q[DataWidth-1:0] : '0;

  // The result

  logic                 finished;
  logic [BlockBits-1:0] result_words, shown_words;

  if (Blocks == 1) begin : g_in_place
    logic finished_q;

    always_ff @(posedge clk_i) begin
      finished_q <= !rst_i && (result_ends || (finished_q && !result_taken));
    end

    assign core_result_ready_o = 1'b1;
    assign finished            = finished_q;
    assign result_words        = block_q;
  end else begin : g_queued
    logic full;

    // A core that can be stalled keeps the later results itself.
    shell_queue #(.BlockBits(BlockBits), .Width(ResultWidth), .Slots(Stalls ? 1 : Blocks)) u_queue (
      .clk_i,
      .rst_i,
      .write_i (result_moves),
      .last_i  (result_ends),
      .word_i  (core_result_i),
      .full_o  (full),
      .filled_o(finished),
      .read_i  (result_taken),
      .block_o (result_words)
    );

    assign core_result_ready_o = !(Stalls && full);
  end

  // Between results the port shows zeros, and never a block that is on its way in.
  assign result_valid_o = !rst_i && finished;
  assign shown_words    = result_valid_o ? result_words : '0;
  assign result_o       = from_words(shown_words);

`ifndef SYNTHESIS
  always @(posedge clk_i) begin
    if (!rst_i && block_refused) $fatal(1, "This core only encrypts: decrypt_i must be 0.");
    if (!rst_i && key_refused) $fatal(1, "This core's key is in a ROM: key_i must be %h.", RomKey);
  end
`endif

endmodule
