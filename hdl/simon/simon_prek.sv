// Iterative SIMON with precomputed round keys. Encrypts and decrypts.
// After Wijesinghe 2025: Iter-PreK.
//
// Only that paper's abstract is available. The parallel ports, the key RAM with its output
// register, and decryption are our reading.
//
// A new key is expanded into the RAM, one round key per cycle, and then serves any number of
// blocks. A block takes one cycle to load and one for each round; its result shows while the
// next block loads. Decryption swaps the halves on the way in and out, and reads the RAM backwards.
module simon_prek #(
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

  // Control

  typedef enum logic [1:0] {
    Idle,
    Expand,
    Run
  } state_e;

  state_e               state_q;
  logic                 decrypt_q, done_q;
  logic [CountBits-1:0] round_q, round_d;
  logic                 idle, expanding, running, last;

  assign idle      = state_q == Idle;
  assign expanding = state_q == Expand;
  assign running   = state_q == Run;
  assign last      = round_q == LastRound;
  assign round_d   = idle ? '0 : round_q + 1'b1;

  assign key_ready_o    = idle;
  assign data_ready_o   = idle && !key_valid_i;
  assign result_valid_o = done_q;

  always_ff @(posedge clk_i) begin
    if (rst_i) state_q <= Idle;
    else if (idle && key_valid_i) state_q <= Expand;
    else if (idle && data_valid_i) state_q <= Run;
    else if (last) state_q <= Idle;

    done_q  <= !rst_i && running && last;
    round_q <= round_d;
    if (idle) decrypt_q <= decrypt_i;
  end

  // Key expansion

  logic [WordBits-1:0] new_key;
  logic                z;

  simon_z_table #(.WordBits(WordBits), .KeyWords(KeyWords)) u_z (.step_i(round_q), .z_o(z));

  simon_key_window #(.WordBits(WordBits), .KeyWords(KeyWords)) u_window (
    .clk_i,
    .load_i  (idle && key_valid_i),
    .step_i  (expanding),
    .key_i,
    .z_i     (z),
    .oldest_o(new_key)
  );

  // Key RAM. It is read one cycle ahead, so the round starts from a register.

  logic [WordBits-1:0]  key_ram_q[Rounds];
  logic [WordBits-1:0]  round_key_q;
  logic [CountBits-1:0] read_address;
  logic                 backwards, reading;

  assign backwards    = idle ? decrypt_i : decrypt_q;
  assign read_address = backwards ? LastRound - round_d : round_d;
  assign reading      = running ? !last : data_valid_i && data_ready_o;

  always_ff @(posedge clk_i) begin
    if (expanding) key_ram_q[round_q] <= new_key;
    if (reading) round_key_q <= key_ram_q[read_address];
  end

  // Datapath

  logic [WordBits-1:0] x_q, y_q, x_d, y_d, x_load, y_load, x_next, y_next;

  simon_swap #(.WordBits(WordBits)) u_swap_in (
    .swap_i (decrypt_i),
    .block_i(data_i),
    .block_o({x_load, y_load})
  );

  simon_round #(.WordBits(WordBits)) u_round (
    .x_i  (x_q),
    .y_i  (y_q),
    .key_i(round_key_q),
    .x_o  (x_next),
    .y_o  (y_next)
  );

  // Between blocks the registers follow the port, which saves an enable on every bit.
  assign x_d = running ? x_next : x_load;
  assign y_d = running ? y_next : y_load;

  always_ff @(posedge clk_i) begin
    x_q <= x_d;
    y_q <= y_d;
  end

  simon_swap #(.WordBits(WordBits)) u_swap_out (
    .swap_i (decrypt_q),
    .block_i({x_q, y_q}),
    .block_o(result_o)
  );

`ifdef TEACH
  logic [7:0] teach_block;
  teach_counter u_teach_block (.clk_i, .rst_i, .event_i(running && last), .count_o(teach_block));

  round_probe #(.BlockBits(2 * WordBits), .KeyBits(WordBits)) u_round_probe (
    .busy_i  (running),
    .done_i  (1'b1),
    .block_i (teach_block),
    .round_i (8'(round_q)),
    .before_i(result_o),
    .after_i (decrypt_q ? {y_next, x_next} : {x_next, y_next}),
    .key_i   (round_key_q)
  );

  key_probe #(.ConstantBits(WordBits)) u_key_probe (
    .busy_i    (expanding),
    .done_i    (8'(round_q) < 8'(Rounds - KeyWords)),
    .step_i    (8'(round_q)),
    .constant_i(u_window.u_step.constant)
  );
`endif

`ifndef SYNTHESIS
  kept_key_rules u_rules (.direction_i(1'b0), .*);
`endif

endmodule
