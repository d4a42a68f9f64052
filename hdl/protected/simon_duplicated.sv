// Two whole copies of an iterative SIMON core, control included, which check each other.
// Encrypts only.
//
// A result leaves only if both copies give it in the same cycle. At all other times result_o
// carries zeros. Once the copies have disagreed, fault_o stays high and nothing leaves until a
// reset. So a fault in one copy lets no wrong ciphertext out. The same fault in both does.
module simon_duplicated #(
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
  output logic [2*WordBits-1:0]        result_o,
  output logic                         fault_o
);

  for (genvar c = 0; c < 2; c++) begin : g_copy
    logic                  key_ready, data_ready, valid;
    logic [2:0]            handshake;
    logic [2*WordBits-1:0] result;

    // To synthesis the second copy is redundant, so it must not see into them.
    (* keep_hierarchy *)
    simon_otfk #(.WordBits(WordBits), .KeyWords(KeyWords)) u_core (
      .clk_i,
      .rst_i,
      .key_valid_i,
      .key_ready_o   (key_ready),
      .key_i,
      .data_valid_i,
      .data_ready_o  (data_ready),
      .data_i,
      .result_valid_o(valid),
      .result_o      (result)
    );

    assign handshake = {key_ready, data_ready, valid};
  end

  // The blocks are compared only when they are results: before the first, they hold anything.
  logic fault_q, out_of_step, results_differ, mismatch;
  assign out_of_step    = g_copy[0].handshake != g_copy[1].handshake;
  assign results_differ = g_copy[0].result != g_copy[1].result;
  assign mismatch       = out_of_step || g_copy[0].valid && results_differ;
  assign fault_o        = fault_q || mismatch;

  always_ff @(posedge clk_i) fault_q <= !rst_i && fault_o;

  assign key_ready_o    = g_copy[0].key_ready && g_copy[1].key_ready;
  assign data_ready_o   = g_copy[0].data_ready && g_copy[1].data_ready;
  assign result_valid_o = g_copy[0].valid && !fault_o;
  assign result_o       = result_valid_o ? g_copy[0].result : '0;

endmodule
