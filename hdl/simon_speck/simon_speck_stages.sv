// The stages of a SIMON or SPECK pipeline with stored round keys: in each, a block, a key and one
// round.
//
// The key registers form a stack. Round keys enter at the last stage and move towards the first,
// so no register needs a multiplexer, and the key that enters first ends up in stage 0.
module simon_speck_stages #(
  parameter bit Speck    = 1'b0,
  parameter int WordBits = 32,
  parameter int Rounds   = 44
) (
  input  logic                  clk_i,
  input  logic                  push_i,  // the stack takes round_key_i
  input  logic [WordBits-1:0]   round_key_i,
  input  logic [2*WordBits-1:0] block_i,
  output logic [2*WordBits-1:0] block_o  // Rounds + 1 edges later
);

`ifdef TEACH
  // The core around this module sets these.
  logic [Rounds-1:0]      teach_busy;
  logic [Rounds-1:0][7:0] teach_block;
  logic                   teach_swapped;  // the blocks' halves are exchanged
`endif

  for (genvar s = 0; s < Rounds; s++) begin : g_stage
    logic [WordBits-1:0] x_q, y_q, k_q, x_next, y_next;

    if (s == 0) begin : g_first
      always_ff @(posedge clk_i) {x_q, y_q} <= block_i;
    end else begin : g_later
      always_ff @(posedge clk_i) begin
        x_q <= g_stage[s-1].x_next;
        y_q <= g_stage[s-1].y_next;
      end
    end

    if (s == Rounds - 1) begin : g_bottom
      always_ff @(posedge clk_i) if (push_i) k_q <= round_key_i;
    end else begin : g_above
      always_ff @(posedge clk_i) if (push_i) k_q <= g_stage[s+1].k_q;
    end

    if (Speck) begin : g_cipher
      speck_round #(.WordBits(WordBits)) u_round (
        .x_i(x_q), .y_i(y_q), .key_i(k_q), .x_o(x_next), .y_o(y_next)
      );
    end else begin : g_cipher
      simon_round #(.WordBits(WordBits)) u_round (
        .x_i(x_q), .y_i(y_q), .key_i(k_q), .x_o(x_next), .y_o(y_next)
      );
    end

`ifdef TEACH
    round_probe #(.BlockBits(2 * WordBits), .KeyBits(WordBits)) u_round_probe (
      .busy_i  (teach_busy[s]),
      .done_i  (1'b1),
      .block_i (teach_block[s]),
      .round_i (8'(s)),
      .before_i(teach_swapped ? {y_q, x_q} : {x_q, y_q}),
      .after_i (teach_swapped ? {y_next, x_next} : {x_next, y_next}),
      .key_i   (k_q)
    );
`endif
  end

  logic [2*WordBits-1:0] result_q;
  always_ff @(posedge clk_i) result_q <= {g_stage[Rounds-1].x_next, g_stage[Rounds-1].y_next};
  assign block_o = result_q;

endmodule
