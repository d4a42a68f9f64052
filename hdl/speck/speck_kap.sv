// Key-agile SPECK pipeline: all rounds and all key steps are unrolled. Encrypts only.
// After Beaulieu et al. 2014, section 6.1, and "kap" in Table 2.
//
// A key travels down the pipeline beside its block, so every block may bring its own, and one
// block can enter in every cycle. Each stage's round number is a constant. Synthesis drops
// the key words and key steps of the last stages that no round uses.
module speck_kap #(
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

  localparam int Stages = speck_pkg::rounds(WordBits, KeyWords);
  localparam int StepBits = $clog2(Stages);

  require #(Stages != 0) u_legal ();

  // Control

`ifndef SYNTHESIS
  logic [Stages-1:0]      teach_busy;
  logic [Stages-1:0][7:0] teach_block;
`endif

  pipe_agile_control #(Stages) u_control (
`ifndef SYNTHESIS
    .teach_busy_o (teach_busy),
    .teach_block_o(teach_block),
`endif
    .*
  );

  // Stages. Each register has one source, so it is a plain flip-flop.

  for (genvar s = 0; s < Stages; s++) begin : g_stage
    logic [WordBits-1:0]          x_q, y_q, x_next, y_next;
    logic [KeyWords*WordBits-1:0] key;
    /* verilator lint_off UNUSEDSIGNAL */
    logic [KeyWords*WordBits-1:0] key_next;  // the last stage's goes nowhere
    /* verilator lint_on UNUSEDSIGNAL */

    if (s == 0) begin : g_first
      always_ff @(posedge clk_i) {x_q, y_q} <= data_i;
    end else begin : g_later
      always_ff @(posedge clk_i) {x_q, y_q} <= {g_stage[s-1].x_next, g_stage[s-1].y_next};
    end

    for (genvar w = 0; w < KeyWords; w++) begin : g_word
      logic [WordBits-1:0] k_q, k_d;

      if (s == 0) begin : g_first
        assign k_d = key_i[w*WordBits+:WordBits];
      end else begin : g_later
        assign k_d = g_stage[s-1].key_next[w*WordBits+:WordBits];
      end

      always_ff @(posedge clk_i) k_q <= k_d;
      assign key[w*WordBits+:WordBits] = k_q;
    end

    speck_rounds #(WordBits, KeyWords) u_rounds (
`ifndef SYNTHESIS
      .teach_busy_i (teach_busy[s]),
      .teach_block_i(teach_block[s]),
`endif
      .block_i({x_q, y_q}),
      .key_i  (key),
      .round_i(StepBits'(s)),
      .block_o({x_next, y_next}),
      /* verilator lint_off PINCONNECTEMPTY */
      .early_o(),
      /* verilator lint_on PINCONNECTEMPTY */
      .key_o  (key_next)
    );
  end

  logic [2*WordBits-1:0] result_q;
  always_ff @(posedge clk_i) result_q <= {g_stage[Stages-1].x_next, g_stage[Stages-1].y_next};
  assign result_o = result_q;

endmodule
