// The smallest SPECK that does one round per cycle. Encrypts only.
// After Beaulieu et al. 2014, Table 1, whose throughputs imply a load of one word per cycle.
//
// The key comes as l0, l1 ... and then k0, with x and y beside its last two words. The rounds use
// the key up, so it comes again with every block. The whole result shows in the last round.
module speck_iterated #(
  parameter int WordBits = 32,
  parameter int KeyWords = 4
) (
  input  logic                  clk_i,
  input  logic                  rst_i,
  /* verilator lint_off UNUSEDSIGNAL */
  input  logic                  key_valid_i,  // not needed: the data tells where the key ends
  /* verilator lint_on UNUSEDSIGNAL */
  output logic                  key_ready_o,
  input  logic [WordBits-1:0]   key_i,
  input  logic                  data_valid_i,
  output logic                  data_ready_o,
  input  logic [WordBits-1:0]   data_i,
  output logic                  result_valid_o,
  output logic [2*WordBits-1:0] result_o
);

  localparam int Rounds = speck_pkg::rounds(WordBits, KeyWords);
  localparam int RoundBits = $clog2(Rounds);
  localparam logic [RoundBits-1:0] LastRound = RoundBits'(Rounds - 1);

  require #(.Holds(Rounds != 0), .Message("SPECK has no such size")) u_size ();

  // Control. Between blocks, the low bit of the round count tells the two words of data apart.

  logic                 run_q, run_d, last;
  logic [RoundBits-1:0] count_q, count_d, round;

  // A count that rises from 0 first has all the ones of a number when it reaches that number.
  assign last           = run_q && (count_q & LastRound) == LastRound;
  assign run_d          = !rst_i && !last && (run_q || count_q[0]);
  assign round          = run_q ? count_q : '0;
  assign key_ready_o    = !run_q;
  assign data_ready_o   = !run_q;
  assign result_valid_o = last;

  always_comb begin
    count_d    = round + 1'b1;
    count_d[0] = !rst_i && !last && !count_q[0] && (run_q || data_valid_i);
  end

  always_ff @(posedge clk_i) begin
    run_q   <= run_d;
    count_q <= count_d;
  end

  // Round and key step

  logic [WordBits-1:0]          x_q, y_q, k_q, x_d, y_d, k_d, x_next, y_next;
  logic [KeyWords*WordBits-1:0] key, key_next;

  speck_rounds #(.WordBits(WordBits), .KeyWords(KeyWords)) u_rounds (
    .block_i({x_q, y_q}),
    .key_i  (key),
    .round_i(round),
    .block_o({x_next, y_next}),
    .early_o(result_o),
    .key_o  (key_next)
  );

  // Registers. Between blocks they shift words in from the ports, which saves every enable.

  assign x_d = run_q ? x_next : y_q;
  assign y_d = run_q ? y_next : data_i;
  assign k_d = run_q ? key_next[0+:WordBits] : key_i;

  always_ff @(posedge clk_i) begin
    x_q <= x_d;
    y_q <= y_d;
    k_q <= k_d;
  end

  assign key[0+:WordBits] = k_q;

  // The queue of l has no mux to load it. With l0 and the round number forced to 0, the key step
  // passes k on to it unchanged, and an AND gate is smaller than a mux.
  for (genvar w = 0; w < KeyWords - 1; w++) begin : g_queue
    logic [WordBits-1:0] l_q, l;
    always_ff @(posedge clk_i) l_q <= key_next[(w+1)*WordBits+:WordBits];
    assign l = w > 0 || run_q ? l_q : '0;
    assign key[(w+1)*WordBits+:WordBits] = l;
  end

`ifdef TEACH
  logic [7:0] teach_block;
  teach_counter u_teach_block (.clk_i, .rst_i, .event_i(last), .count_o(teach_block));

  assign u_rounds.teach_busy  = run_q;
  assign u_rounds.teach_block = teach_block;
  assign u_rounds.teach_round = 8'(round);
`endif

`ifndef SYNTHESIS
  lockstep_rules #(
    .KeyWords (KeyWords),
    .DataWords(2),
    .DataFirst(KeyWords - 2)
  ) u_rules (.*);
`endif

endmodule
