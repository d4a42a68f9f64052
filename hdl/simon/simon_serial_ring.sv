// A Johnson counter: a shift register that fills with ones and then with zeros. It needs no adder,
// and one gate tells whether it has reached any given state.
module simon_serial_ring #(
  parameter int States   = 8,    // an even number, or 3
  parameter bit FastStop = 1'b0  // one cycle without count_i clears it; else zeros have to shift in
) (
  input  logic              clk_i,
  input  logic              count_i,   // while low, the counter returns to state 0
  input  logic              step_i,
  output logic [States-1:0] reached_o  // bit k: the state is k or higher
);

  localparam int Stages = (States + 1) / 2;

  require #(
    .Holds  (States % 2 == 0 || States == 3),
    .Message("States must be even, or 3")
  ) u_legal ();

  logic [Stages-1:0] ring_q, shifted;
  logic              feedback, draining;

  assign draining = ring_q[Stages-1];
  assign feedback = States == 3 ? ring_q == '0 : !draining;
  assign shifted  = Stages'({ring_q, feedback && count_i});

  always_ff @(posedge clk_i) begin
    if (step_i || !count_i) ring_q <= FastStop && !count_i ? '0 : shifted;
  end

  // Ones mark the states passed while filling, and zeros those passed since.
  logic [Stages-1:0] filled, drained;
  assign filled    = draining ? '1 : ring_q;
  assign drained   = draining ? ~ring_q : '0;
  assign reached_o = States'({drained, filled, 1'b1});

endmodule
