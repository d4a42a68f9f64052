// Iterative SIMON whose round takes every key from a RAM ("RAM routing"). Encrypts and decrypts.
// After Wetzels and Bokslag 2016, sections 3.3.1 and 3.3.2.
//
// Integrated expansion: the key is held at the port. Every encryption expands it afresh, one
// step ahead of the rounds. If a decryption comes before the RAM has seen this key, the core
// first runs a dummy encryption by itself.
// Separate expansion: a new key goes into the RAM in a phase of its own, and is then kept.
//
// A block takes one cycle to load and one for each round; its result shows while the next loads.
module simon_iter_ram #(
  parameter int WordBits = 32,
  parameter int KeyWords = 4,
  parameter int Separate = 0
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
  localparam int StepBits = $clog2(Rounds + 1);
  localparam int AddressBits = $clog2(Rounds);
  localparam bit Integrated = Separate == 0;

  require #(.Holds(Rounds != 0), .Message("SIMON has no such size")) u_size ();

  // Control. The RAM works one cycle ahead: step 0 is the load, and step i + 1 is round i.

  typedef enum logic [1:0] {
    Idle,
    Run,
    Dummy,
    Expand
  } state_e;

  state_e              state_q;
  logic                filled_q, decrypt_q, done_q;
  logic [StepBits-1:0] step_q;
  logic                idle, expanding, new_key, start, last, needs_dummy, backwards;

  assign idle        = state_q == Idle;
  assign expanding   = !Integrated && state_q == Expand;
  assign new_key     = idle && key_valid_i;
  assign start       = idle && !key_valid_i && data_valid_i;
  assign last        = step_q == StepBits'(expanding ? Rounds - 1 : Rounds);
  assign needs_dummy = Integrated && decrypt_i && !filled_q;
  assign backwards   = idle ? decrypt_i && !needs_dummy && !key_valid_i : decrypt_q;

  assign key_ready_o    = idle;
  assign data_ready_o   = idle && !key_valid_i && !needs_dummy;
  assign result_valid_o = done_q;

  always_ff @(posedge clk_i) begin
    if (rst_i || last) state_q <= Idle;
    else if (new_key && !Integrated) state_q <= Expand;
    else if (start && needs_dummy) state_q <= Dummy;
    else if (start) state_q <= Run;

    if (rst_i || last) step_q <= '0;
    else if (start || !idle) step_q <= step_q + 1'b1;

    filled_q  <= !rst_i && !new_key && (filled_q || last);
    done_q    <= !rst_i && last && state_q == Run;
    decrypt_q <= backwards;
  end

  // Round keys

  logic [AddressBits-1:0] address;
  logic [WordBits-1:0]    round_key;
  logic                   access, writing;

  assign access  = idle ? start : !last;
  assign writing = Integrated ? access && !backwards : expanding;
  assign address = AddressBits'(backwards ? StepBits'(Rounds - 1) - step_q : step_q);

  simon_key_ram #(.WordBits(WordBits), .KeyWords(KeyWords), .WriteThrough(Integrated)) u_keys (
    .clk_i,
    .load_i   (Integrated ? !writing : new_key),
    .key_i,
    .write_i  (writing),
    .read_i   (access),
    .address_i(address),
    /* verilator lint_off PINCONNECTEMPTY */
    .cached_o (),
    /* verilator lint_on PINCONNECTEMPTY */
    .stored_o (round_key)
  );

  // Datapath. One swap in front of the registers serves both the load and the last round.

  logic [WordBits-1:0]   x_q, y_q, x_d, y_d, x_next, y_next;
  logic [2*WordBits-1:0] chosen;
  logic                  loading, swapping;

  assign loading  = idle || expanding;
  assign swapping = idle ? decrypt_i : last && decrypt_q;
  assign chosen   = loading ? data_i : {x_next, y_next};

  simon_swap #(.WordBits(WordBits)) u_swap (
    .swap_i(swapping), .block_i(chosen), .block_o({x_d, y_d})
  );

  always_ff @(posedge clk_i) {x_q, y_q} <= {x_d, y_d};

  simon_round #(.WordBits(WordBits)) u_round (
    .x_i  (x_q),
    .y_i  (y_q),
    .key_i(round_key),
    .x_o  (x_next),
    .y_o  (y_next)
  );

  assign result_o = {x_q, y_q};

`ifdef TEACH
  logic [7:0] teach_block;
  teach_counter u_teach_block (.clk_i, .rst_i, .event_i(done_q), .count_o(teach_block));

  round_probe #(.BlockBits(2 * WordBits), .KeyBits(WordBits)) u_round_probe (
    .busy_i  (state_q == Run),
    .done_i  (1'b1),
    .block_i (teach_block),
    .round_i (8'(step_q) - 8'd1),
    .before_i(decrypt_q ? {y_q, x_q} : {x_q, y_q}),
    .after_i (decrypt_q ? {y_next, x_next} : {x_next, y_next}),
    .key_i   (round_key)
  );
`endif

`ifndef SYNTHESIS
  if (Integrated) begin : g_held
    held_key_rules #(.KeyBits(KeyWords * WordBits)) u_rules (.*);
  end else begin : g_kept
    kept_key_rules u_rules (.direction_i(1'b0), .*);
  end
`endif

endmodule
