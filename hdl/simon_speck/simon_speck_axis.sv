// SIMON or SPECK with a key of two words, one round per cycle, behind AXI-Stream ports. Encrypts
// only. After Diehl et al. 2017, which gives the widths and the cycles; the buffers are ours.
module simon_speck_axis #(
  parameter bit Speck    = 1'b0,
  parameter int WordBits = 48,
  parameter int Width    = 16
) (
  input  logic             clk_i,
  input  logic             rst_i,
  input  logic             key_valid_i,
  output logic             key_ready_o,
  input  logic [Width-1:0] key_i,
  input  logic             data_valid_i,
  output logic             data_ready_o,
  input  logic [Width-1:0] data_i,
  output logic             result_valid_o,
  input  logic             result_ready_i,
  output logic [Width-1:0] result_o
);

  localparam int Rounds = Speck ? speck_pkg::rounds(WordBits, 2) : simon_pkg::rounds(WordBits, 2);

  require #(.Holds(Rounds != 0), .Message("The cipher has no such size")) u_size ();

  // The key's words are k[i+1] and k[i] in SIMON, and l[i] and k[i] in SPECK.
  logic [WordBits-1:0]       x_q, y_q, x_d, y_d, k1_q, k0_q, x_next, y_next, k1_next, k0_next;
  logic [2*WordBits-1:0]     new_block, new_key, finished;
  logic [$clog2(Rounds)-1:0] round;
  logic                      running, advance, ending;

  axis_shell #(.Width(Width), .BlockBits(2 * WordBits), .KeyBits(2 * WordBits)) u_shell (
    .new_key_o  (new_key),
    .new_block_o(new_block),
    .running_o  (running),
    .advance_o  (advance),
    .ending_i   (ending),
    .finished_i (finished),
    .*
  );

  axis_round_counter #(.First(0), .Last(Rounds - 1)) u_counter (
    .clk_i, .running_i(running), .advance_i(advance), .round_o(round), .ending_o(ending)
  );

  if (Speck) begin : g_cipher
    speck_rounds #(.WordBits(WordBits), .KeyWords(2)) u_rounds (
      .block_i({x_q, y_q}),
      .key_i  ({k1_q, k0_q}),
      .round_i(round),
      .block_o({x_next, y_next}),
      .early_o(finished),
      .key_o  ({k1_next, k0_next})
    );
  end else begin : g_cipher
    logic z;
    simon_z_table #(.WordBits(WordBits), .KeyWords(2)) u_z (.step_i(round), .z_o(z));

    simon_rounds #(.WordBits(WordBits), .KeyWords(2)) u_rounds (
      .block_i({x_q, y_q}),
      .key_i  ({k1_q, k0_q}),
      .z_i    (z),
      .block_o({x_next, y_next}),
      .early_o(finished),
      .key_o  ({k1_next, k0_next})
    );
  end

  assign {x_d, y_d} = running ? {x_next, y_next} : new_block;

  always_ff @(posedge clk_i) begin
    if (advance) begin
      x_q  <= x_d;
      y_q  <= y_d;
      k1_q <= running ? k1_next : new_key[WordBits+:WordBits];
      k0_q <= running ? k0_next : new_key[0+:WordBits];
    end
  end

`ifdef TEACH
  assign g_cipher.u_rounds.teach_busy  = u_shell.teach_busy;
  assign g_cipher.u_rounds.teach_block = u_shell.teach_block;
  assign g_cipher.u_rounds.teach_round = 8'(round);
`endif

endmodule
