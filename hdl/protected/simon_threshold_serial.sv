// Bit-serial SIMON as a threshold implementation: simon_serial with three shares. Encrypts only.
// Each port carries the three shares of one bit. Each block and its key must come freshly shared.
//
// The equations are those of Shahverdi, Taha and Eisenbarth 2015. They write the function of
// shares s + 1 and s + 2 into share s. In a shift register, the bit just written is the next one
// that the AND reads. So over two cycles that logic would make one share of a bit and read the
// other two. Here share s is made from shares s and s + 1, and its logic never meets the third.
module simon_threshold_serial #(
  parameter  int WordBits = 32,
  parameter  int KeyWords = 4,
  localparam int Shares   = 3
) (
  input  logic              clk_i,
  input  logic              rst_i,
  /* verilator lint_off UNUSEDSIGNAL */
  input  logic              key_valid_i,  // the key keeps step with the data
  /* verilator lint_on UNUSEDSIGNAL */
  output logic              key_ready_o,
  input  logic [Shares-1:0] key_i,
  input  logic              data_valid_i,
  output logic              data_ready_o,
  input  logic [Shares-1:0] data_i,
  output logic              result_valid_o,
  output logic [Shares-1:0] result_o
);

  localparam int Rounds = simon_pkg::rounds(WordBits, KeyWords);
  localparam bit CountsLoad = KeyWords == 2;

  require #(.Holds(Rounds != 0), .Message("SIMON has no such size")) u_size ();

  // Control holds no secret, so the shares have it in common.

  logic       run, count, z, constant;
  /* verilator lint_off UNUSEDSIGNAL */
  logic [7:0] data_wrap;
  /* verilator lint_on UNUSEDSIGNAL */
  logic [3:0] key_wrap;

  /* verilator lint_off PINCONNECTEMPTY */
  simon_lfsr_control #(
    .WordBits(WordBits), .KeyWords(KeyWords), .Digits(WordBits), .CountsLoad(CountsLoad)
  ) u_control (
    .clk_i,
    .rst_i,
    .data_valid_i,
    .last_digit_i(key_wrap[0]),
    .count_o     (count),
    .run_o       (run),
    .odd_o       (),
    .output_o    (result_valid_o),
    .z_o         (z)
  );
  /* verilator lint_on PINCONNECTEMPTY */

  simon_serial_digits #(.Digits(WordBits), .FastStop(CountsLoad)) u_digits (
    .clk_i,
    .count_i    (count),
    .data_wrap_o(data_wrap),
    .key_wrap_o (key_wrap)
  );

  assign key_ready_o  = !run;
  assign data_ready_o = !run;

  // c ^ z is all ones, but for a zero in bit 1 and z in bit 0.
  assign constant = !data_wrap[6] || data_wrap[7] && z;

  for (genvar s = 0; s < Shares; s++) begin : g_share
    localparam int Next = (s + 1) % Shares;

    logic [WordBits-1:0] x_q, y_q;
    logic                round_key, rol1, rol8, rol2, product, f, mixed, x_next, entering;

    // The key schedule is linear, so each share runs it alone. Only the first takes the constants.
    logic own_constant;
    assign own_constant = s == 0 && constant;

    simon_serial_key #(.WordBits(WordBits), .KeyWords(KeyWords)) u_key (
      .clk_i,
      .run_i     (run),
      .wrap_i    (key_wrap),
      .key_i     (key_i[s]),
      .constant_i(own_constant),
      .oldest_o  (round_key)
    );

    // The bits below the current one have just moved into y_q, unless the rotation wraps.
    assign rol1 = data_wrap[8-1] ? x_q[WordBits-1] : y_q[WordBits-1];
    assign rol8 = data_wrap[8-8] ? x_q[WordBits-8] : y_q[WordBits-8];
    assign rol2 = data_wrap[8-2] ? x_q[WordBits-2] : y_q[WordBits-2];

    // Only here do two shares meet. Synthesis must not mix this logic with that of the third.
    (* keep_hierarchy *)
    threshold_and #(.Width(1)) u_and (
      .a_i      (rol1),
      .b_i      (rol8),
      .a_next_i (g_share[Next].rol1),
      .b_next_i (g_share[Next].rol8),
      .product_o(product)
    );

    assign f        = product ^ rol2;
    assign mixed    = y_q[0] ^ round_key;
    assign x_next   = mixed ^ f;
    assign entering = run ? x_next : data_i[s];

    always_ff @(posedge clk_i) begin
      x_q <= {entering, x_q[WordBits-1:1]};
      y_q <= {x_q[0], y_q[WordBits-1:1]};
    end

    assign result_o[s] = x_next;
  end

`ifdef TEACH
  // The probes show the shares joined, which the hardware never does.
  simon_serial_teach #(.WordBits(WordBits), .KeyWords(KeyWords)) u_teach (
    .clk_i,
    .rst_i,
    .run_i     (run),
    .load_i    (key_valid_i && key_ready_o),
    .x_i       (g_share[0].x_q[0] ^ g_share[1].x_q[0] ^ g_share[2].x_q[0]),
    .y_i       (g_share[0].y_q[0] ^ g_share[1].y_q[0] ^ g_share[2].y_q[0]),
    .new_i     (^result_o),
    .key_i     (g_share[0].round_key ^ g_share[1].round_key ^ g_share[2].round_key),
    .constant_i(constant)
  );
`endif

`ifndef SYNTHESIS
  lockstep_rules #(
    .KeyWords  (KeyWords * WordBits),
    .DataWords (2 * WordBits),
    .DataFirst ((KeyWords - 2) * WordBits),
    .QuietReset(!CountsLoad)
  ) u_rules (.*);
`endif

endmodule
