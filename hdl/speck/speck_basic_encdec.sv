// Basic SPECK that also decrypts, with no key RAM. basic_encdec_control gives the timing.
//
// The key step is a round, so the inverse round runs the schedule backwards. It needs the newest l
// first, so the queue is reversed at the turn.
module speck_basic_encdec #(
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

  localparam int Rounds = speck_pkg::rounds(WordBits, KeyWords);
  localparam int Steps = Rounds - 1;  // of the key schedule
  localparam int CountBits = $clog2(Rounds);

  require #(.Holds(Rounds != 0), .Message("SPECK has no such size")) u_size ();

  logic                 busy, stepping, backward, turn;
  logic [CountBits-1:0] count;

  // There is one round more than steps, so on the way back the count passes 0.
  basic_encdec_control #(
    .CountBits(CountBits),
    .Last     (CountBits'(Rounds - 1)),
    .Turn     (CountBits'(Steps - 1)),
    .BackFirst(CountBits'(Steps - 1)),
    .BackLast (CountBits'(Steps - Rounds))
  ) u_control (
    .busy_o(busy), .stepping_o(stepping), .backward_o(backward), .count_o(count), .*
  );

  assign turn = stepping && data_ready_o;

  // The key schedule

  logic [WordBits-1:0] k_q, k_d, k_next, l_next;

  for (genvar w = 0; w < KeyWords - 1; w++) begin : g_queue
    logic [WordBits-1:0] l_q, l_d, shifted, turned;

    if (w == KeyWords - 2) begin : g_newest
      assign shifted = l_next;
    end else begin : g_older
      assign shifted = g_queue[w+1].l_q;
    end

    assign turned = turn ? g_queue[KeyWords-2-w].shifted : shifted;
    assign l_d    = stepping ? turned : key_i[(w+1)*WordBits+:WordBits];
    always_ff @(posedge clk_i) l_q <= l_d;
  end

  speck_two_way_round #(.WordBits(WordBits)) u_key_step (
    .backward_i(backward),
    .x_i       (g_queue[0].l_q),
    .y_i       (k_q),
    .key_i     (WordBits'(count)),
    .x_o       (l_next),
    .y_o       (k_next)
  );

  assign k_d = stepping ? k_next : key_i[0+:WordBits];

  always_ff @(posedge clk_i) k_q <= k_d;

  // The round

  logic [WordBits-1:0] x_q, y_q, x_d, y_d, x_next, y_next;

  speck_two_way_round #(.WordBits(WordBits)) u_round (
    .backward_i(backward), .x_i(x_q), .y_i(y_q), .key_i(k_q), .x_o(x_next), .y_o(y_next)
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
    .busy_i(stepping), .done_i(count < CountBits'(Steps)), .step_i(8'(count)), .constant_i(count)
  );
`endif

endmodule
