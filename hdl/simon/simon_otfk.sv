// Iterative SIMON whose key schedule runs beside the rounds ("on the fly"). Encrypts only.
// After Wijesinghe 2025: Iter-OTFK with one round per cycle, Unrollx2 with two.
//
// Only that paper's abstract is available. The parallel ports, the load cycle, and the
// on-the-fly keys of Unrollx2 are our reading.
//
// The rounds use the key up, so it comes again with every block. A block takes one cycle to
// load and then its rounds; its result shows while the next block loads.
module simon_otfk #(
  parameter int WordBits       = 32,
  parameter int KeyWords       = 4,
  parameter int RoundsPerCycle = 1
) (
  input  logic                         clk_i,
  input  logic                         rst_i,
  input  logic                         key_valid_i,
  output logic                         key_ready_o,
  input  logic [KeyWords*WordBits-1:0] key_i,
  input  logic                         data_valid_i,
  output logic                         data_ready_o,
  input  logic [2*WordBits-1:0]        data_i,
  output logic                         result_valid_o,
  output logic [2*WordBits-1:0]        result_o
);

  localparam int Rounds = simon_pkg::rounds(WordBits, KeyWords);
  localparam int CountBits = $clog2(Rounds);
  // The last cycle starts at this round, and may have fewer rounds left than the others.
  localparam int LastStart = (Rounds - 1) / RoundsPerCycle * RoundsPerCycle;

  require #(.Holds(Rounds != 0), .Message("SIMON has no such size")) u_size ();
  require #(.Holds(RoundsPerCycle >= 1), .Message("RoundsPerCycle must be 1 or more")) u_legal ();

  // Control

  logic                 busy_q, done_q;
  logic [CountBits-1:0] round_q;
  logic                 start, last;

  // A block and its key move together.
  assign key_ready_o    = !busy_q && data_valid_i;
  assign data_ready_o   = !busy_q && key_valid_i;
  assign result_valid_o = done_q;

  assign start = key_valid_i && data_valid_i;
  assign last  = busy_q && round_q == CountBits'(LastStart);

  always_ff @(posedge clk_i) begin
    if (rst_i) begin
      busy_q <= 1'b0;
      done_q <= 1'b0;
    end else begin
      busy_q <= busy_q ? !last : start;
      done_q <= last;
    end
    round_q <= busy_q ? round_q + CountBits'(RoundsPerCycle) : '0;
  end

  // Rounds and key steps

  logic [RoundsPerCycle-1:0] z;

  for (genvar r = 0; r < RoundsPerCycle; r++) begin : g_z
    simon_z_table #(.WordBits(WordBits), .KeyWords(KeyWords), .Ahead(r)) u_z (
      .step_i(round_q), .z_o(z[r])
    );
  end

  logic [WordBits-1:0]          x_q, y_q, x_d, y_d, x_next, y_next;
  logic [2*WordBits-1:0]        after_all, after_leftover;
  logic [KeyWords*WordBits-1:0] key, key_next;

  simon_rounds #(
    .WordBits(WordBits), .KeyWords(KeyWords), .Count(RoundsPerCycle), .Early(Rounds - LastStart)
  ) u_rounds (
    .block_i({x_q, y_q}),
    .key_i  (key),
    .z_i    (z),
    .block_o(after_all),
    .early_o(after_leftover),
    .key_o  (key_next)
  );

  assign {x_next, y_next} = last ? after_leftover : after_all;

  // Registers. Between blocks they follow the ports, which saves an enable on every bit.

  assign x_d = busy_q ? x_next : data_i[WordBits+:WordBits];
  assign y_d = busy_q ? y_next : data_i[0+:WordBits];

  always_ff @(posedge clk_i) begin
    x_q <= x_d;
    y_q <= y_d;
  end

  for (genvar w = 0; w < KeyWords; w++) begin : g_word
    logic [WordBits-1:0] k_q, k_d;
    assign k_d = busy_q ? key_next[w*WordBits+:WordBits] : key_i[w*WordBits+:WordBits];
    always_ff @(posedge clk_i) k_q <= k_d;
    assign key[w*WordBits+:WordBits] = k_q;
  end

  assign result_o = {x_q, y_q};

`ifdef TEACH
  logic [7:0] teach_block;
  teach_counter u_teach_block (.clk_i, .rst_i, .event_i(last), .count_o(teach_block));

  assign u_rounds.teach_busy  = busy_q;
  assign u_rounds.teach_block = teach_block;
  assign u_rounds.teach_round = 8'(round_q);
`endif

endmodule
