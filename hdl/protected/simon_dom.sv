// SIMON with domain-oriented masking: two shares, each in a domain of its own. Encrypts only.
// Every value is the XOR of its shares, which stand side by side at the ports, share 0 lowest.
// Each block and its key must come freshly shared, and random_i must be fresh in every cycle.
//
// A round takes two cycles. The first fills the register inside the AND, and the second ends it.
//
// Two parameters plant a flaw for the Lab to find. The ciphertext stays right, but the masking is
// then WRONG: never use such a core to keep a secret.
module simon_dom #(
  parameter  int WordBits       = 32,
  parameter  int KeyWords       = 4,
  parameter  bit TransitionFlaw = 1'b0,  // the shares of x change places in every cycle
  parameter  bit GlitchFlaw     = 1'b0,  // the AND has no register, so a round takes one cycle
  localparam int Shares         = 2,
  localparam int BlockBits      = 2 * WordBits,
  localparam int KeyBits        = KeyWords * WordBits
) (
  input  logic                        clk_i,
  input  logic                        rst_i,
  input  logic                        key_valid_i,
  output logic                        key_ready_o,
  input  logic [Shares*KeyBits-1:0]   key_i,
  input  logic                        data_valid_i,
  output logic                        data_ready_o,
  input  logic [Shares*BlockBits-1:0] data_i,
  input  logic [WordBits-1:0]         random_i,
  output logic                        result_valid_o,
  output logic [Shares*BlockBits-1:0] result_o
);

  logic load, step, z;

  simon_masked_control #(
    .WordBits(WordBits), .KeyWords(KeyWords), .TwoCycles(!GlitchFlaw)
  ) u_control (
    .clk_i,
    .rst_i,
    .key_valid_i,
    .key_ready_o,
    .data_valid_i,
    .data_ready_o,
    .result_valid_o,
    .load_o(load),
    .step_o(step),
    .z_o   (z)
  );

  for (genvar s = 0; s < Shares; s++) begin : g_share
    localparam int Other = 1 - s;

    logic [WordBits-1:0] x_q, y_q, x_d, y_d, x_in, y_in;
    logic [WordBits-1:0] round_key, rol1, rol8, product, x_next;

    simon_key_share #(.WordBits(WordBits), .KeyWords(KeyWords), .First(s == 0)) u_key (
      .clk_i,
      .load_i  (load),
      .step_i  (step),
      .key_i   (key_i[s*KeyBits+:KeyBits]),
      .z_i     (z),
      .oldest_o(round_key)
    );

    simon_round_share #(.WordBits(WordBits)) u_round (
      .x_i      (x_q),
      .y_i      (y_q),
      .key_i    (round_key),
      .rol1_o   (rol1),
      .rol8_o   (rol8),
      .product_i(product),
      .x_o      (x_next)
    );

    // Only here do the domains meet. Synthesis must not mix this logic with the rest.
    (* keep_hierarchy *)
    dom_and #(.Width(WordBits), .Registered(!GlitchFlaw)) u_and (
      .clk_i,
      .a_i      (rol1),
      .b_i      (rol8),
      .b_other_i(g_share[Other].rol8),
      .random_i,
      .product_o(product)
    );

    assign {x_in, y_in} = data_i[s*BlockBits+:BlockBits];
    assign x_d = load ? x_in : step ? x_next : x_q;
    assign y_d = load ? y_in : step ? x_q : y_q;

    if (TransitionFlaw) begin : g_flawed
      // The flaw: while x waits for the AND, each of its shares overwrites the other. Their XOR
      // stays the same, but a flip-flop toggles exactly where x has a one.
      always_ff @(posedge clk_i) x_q <= g_share[Other].x_d;
    end else begin : g_sound
      always_ff @(posedge clk_i) x_q <= x_d;
    end

    always_ff @(posedge clk_i) y_q <= y_d;

    assign result_o[s*BlockBits+:BlockBits] = {x_q, y_q};
  end

`ifdef TEACH
  simon_masked_teach #(.WordBits(WordBits), .KeyWords(KeyWords)) u_teach (
    .clk_i,
    .rst_i,
    .load_i    (load),
    .step_i    (step),
    .x_i       (g_share[0].x_q ^ g_share[1].x_q),
    .y_i       (g_share[0].y_q ^ g_share[1].y_q),
    .new_i     (g_share[0].x_next ^ g_share[1].x_next),
    .key_i     (g_share[0].round_key ^ g_share[1].round_key),
    .constant_i(g_share[0].u_key.u_step.constant)
  );
`endif

endmodule
