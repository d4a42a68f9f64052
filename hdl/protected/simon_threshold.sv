// SIMON as a threshold implementation: three shares, one round per cycle. Encrypts only.
// Every value is the XOR of its shares, which stand side by side at the ports, share 0 lowest.
// Each block and its key must come freshly shared. After that no random bits are needed.
//
// The equations are those of Shahverdi, Taha and Eisenbarth 2015. They write the function of share
// s + 1 into share s. We leave it in its own share: simon_threshold_serial says why.
module simon_threshold #(
  parameter  int WordBits  = 32,
  parameter  int KeyWords  = 4,
  localparam int Shares    = 3,
  localparam int BlockBits = 2 * WordBits,
  localparam int KeyBits   = KeyWords * WordBits
) (
  input  logic                        clk_i,
  input  logic                        rst_i,
  input  logic                        key_valid_i,
  output logic                        key_ready_o,
  input  logic [Shares*KeyBits-1:0]   key_i,
  input  logic                        data_valid_i,
  output logic                        data_ready_o,
  input  logic [Shares*BlockBits-1:0] data_i,
  output logic                        result_valid_o,
  output logic [Shares*BlockBits-1:0] result_o
);

  logic load, step, z;

  simon_masked_control #(.WordBits(WordBits), .KeyWords(KeyWords)) u_control (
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
    localparam int Next = (s + 1) % Shares;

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

    // Only here do two shares meet. Synthesis must not mix this logic with that of the third.
    (* keep_hierarchy *)
    threshold_and #(.Width(WordBits)) u_and (
      .a_i      (rol1),
      .b_i      (rol8),
      .a_next_i (g_share[Next].rol1),
      .b_next_i (g_share[Next].rol8),
      .product_o(product)
    );

    assign {x_in, y_in} = data_i[s*BlockBits+:BlockBits];
    assign x_d = load ? x_in : x_next;
    assign y_d = load ? y_in : x_q;

    always_ff @(posedge clk_i) begin
      x_q <= x_d;
      y_q <= y_d;
    end

    assign result_o[s*BlockBits+:BlockBits] = {x_q, y_q};
  end

`ifdef TEACH
  simon_masked_teach #(.WordBits(WordBits), .KeyWords(KeyWords)) u_teach (
    .clk_i,
    .rst_i,
    .load_i    (load),
    .step_i    (step),
    .x_i       (g_share[0].x_q ^ g_share[1].x_q ^ g_share[2].x_q),
    .y_i       (g_share[0].y_q ^ g_share[1].y_q ^ g_share[2].y_q),
    .new_i     (g_share[0].x_next ^ g_share[1].x_next ^ g_share[2].x_next),
    .key_i     (g_share[0].round_key ^ g_share[1].round_key ^ g_share[2].round_key),
    .constant_i(g_share[0].u_key.u_step.constant)
  );
`endif

endmodule
