// Basic SPECK: one round per cycle, with the key schedule beside it. Encrypts only.
module speck_basic #(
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
  output logic                         result_valid_o,
  output logic [2*WordBits-1:0]        result_o
);

  localparam int Rounds = speck_pkg::rounds(WordBits, KeyWords);
  localparam int CountBits = $clog2(Rounds);

  require #(.Holds(Rounds != 0), .Message("SPECK has no such size")) u_size ();

  logic                 busy;
  logic [CountBits-1:0] count;

  basic_control #(.CountBits(CountBits), .Last(CountBits'(Rounds - 1))) u_control (
    .busy_o(busy), .count_o(count), .next_count_i(count + 1'b1), .*
  );

  // The key schedule is a round on l and k, with the count as its key. A new l joins a queue.

  logic [WordBits-1:0] k_q, k_d, k_next, l_next;

  for (genvar w = 0; w < KeyWords - 1; w++) begin : g_queue
    logic [WordBits-1:0] l_q, l_d, shifted;

    if (w == KeyWords - 2) begin : g_newest
      assign shifted = l_next;
    end else begin : g_older
      assign shifted = g_queue[w+1].l_q;
    end

    assign l_d = busy ? shifted : key_i[(w+1)*WordBits+:WordBits];
    always_ff @(posedge clk_i) l_q <= l_d;
  end

  speck_round #(.WordBits(WordBits)) u_key_step (
    .x_i(g_queue[0].l_q), .y_i(k_q), .key_i(WordBits'(count)), .x_o(l_next), .y_o(k_next)
  );

  assign k_d = busy ? k_next : key_i[0+:WordBits];

  always_ff @(posedge clk_i) k_q <= k_d;

  // The round. Between blocks the registers follow the ports, which saves an enable on every bit.

  logic [WordBits-1:0] x_q, y_q, x_d, y_d, x_next, y_next;

  speck_round #(.WordBits(WordBits)) u_round (
    .x_i(x_q), .y_i(y_q), .key_i(k_q), .x_o(x_next), .y_o(y_next)
  );

  assign {x_d, y_d} = busy ? {x_next, y_next} : data_i;
  assign result_o   = {x_q, y_q};

  always_ff @(posedge clk_i) {x_q, y_q} <= {x_d, y_d};

`ifdef TEACH
  round_probe #(.BlockBits(2 * WordBits), .KeyBits(WordBits)) u_round_probe (
    .busy_i  (busy),
    .done_i  (1'b1),
    .block_i (u_control.teach_block),
    .round_i (u_control.teach_round),
    .before_i({x_q, y_q}),
    .after_i ({x_next, y_next}),
    .key_i   (k_q)
  );

  key_probe #(.ConstantBits(CountBits)) u_key_probe (
    .busy_i(busy), .done_i(count < CountBits'(Rounds - 1)), .step_i(8'(count)), .constant_i(count)
  );
`endif

endmodule
