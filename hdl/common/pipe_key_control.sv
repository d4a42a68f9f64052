// Control of a full pipeline with stored round keys, one stage for each round.
//
// Every stage reads its round key in every cycle, so a new key waits until all stages are empty.
// It then takes one cycle to load and one step for each round key. The first block may enter
// during the last step.
module pipe_key_control #(
  parameter  int Rounds   = 44,
  localparam int StepBits = $clog2(Rounds)
) (
  input  logic                clk_i,
  input  logic                rst_i,
  input  logic                key_valid_i,
  output logic                key_ready_o,
  input  logic                data_valid_i,
  output logic                data_ready_o,
  output logic                result_valid_o,
  input  logic                again_i,      // another Rounds steps follow these
  output logic                load_o,       // the key schedule takes the key
  output logic                expanding_o,  // it steps, and the stored keys move up
  output logic [StepBits-1:0] step_o
);

  logic                expanding_q, done_q, last_step, finishing, empty;
  logic [StepBits-1:0] step_q;
  logic [Rounds-1:0]   busy;

  pipe_valid #(.Depth(Rounds)) u_valid (
    .clk_i,
    .rst_i,
    .enter_i(data_valid_i && data_ready_o),
    .valid_o(busy)
  );

  assign empty     = busy == '0;
  assign last_step = step_q == StepBits'(Rounds - 1);
  assign finishing = last_step && !again_i;

  assign key_ready_o    = empty && !expanding_q;
  assign data_ready_o   = !key_valid_i && (!expanding_q || finishing);
  assign result_valid_o = done_q;
  assign load_o         = key_valid_i && key_ready_o;
  assign expanding_o    = expanding_q;
  assign step_o         = step_q;

  always_ff @(posedge clk_i) begin
    expanding_q <= !rst_i && (expanding_q ? !finishing : load_o);
    done_q      <= !rst_i && busy[Rounds-1];
    step_q      <= expanding_q && !last_step ? step_q + 1'b1 : '0;
  end

endmodule
